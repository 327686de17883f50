// The menus that lead into a campaign, on through it, and out at its ending.
#include "app/game.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::string verdict_on(const Playthrough& playthrough, const SavedProgress& progress) {
    const std::string deaths = fmt::format("with {} death{}", playthrough.deaths, playthrough.deaths == 1 ? "" : "s");
    if (!playthrough.is_fair) {
        return deaths + ": helped, so not a best";
    }
    const Ticks best = progress.bests_by_rules.at(playthrough.contest());
    const Ticks ever = progress.best_playthroughs.at(playthrough.category()).at(playthrough.difficulty);
    return deaths + (playthrough.clock == best ? ": your best" : ". Your best is " + clock_text(best)) +
           (ever < best ? fmt::format(" ({} under older rules)", clock_text(ever)) : "");
}

std::vector<ResultsView::Row> level_times(const Playthrough& playthrough, const CampaignDef& campaign,
                                          std::span<const LevelEntry> levels) {
    std::vector<ResultsView::Row> times;
    for (std::size_t level = 0; level < std::min(playthrough.splits.size(), campaign.levels.size()); ++level) {
        times.push_back({title_among(levels, campaign.levels[level]),
                         playthrough.splits[level] - (level > 0 ? playthrough.splits[level - 1] : 0)});
    }
    return times;
}

} // namespace

void Game::continue_playthrough(std::uint32_t id) {
    campaigns_.resume_playthrough(id);
    const Playthrough* playthrough = campaigns_.playthrough();
    if (const std::optional<std::string> level =
            playthrough != nullptr ? level_due(*playthrough, session().defs()) : std::nullopt) {
        start(*level);
    }
}

MenuItem Game::continue_item(const Playthrough& playthrough) {
    const std::size_t levels = campaign_named(session().defs(), playthrough.campaign)->levels.size();
    MenuItem item{
        .label = "Continue",
        .value = fmt::format("{} of {}    {}", playthrough.splits.size() + 1, levels, clock_text(playthrough.clock)),
        .choose = [this, id = playthrough.id] { continue_playthrough(id); }};
    if (playthrough.mods != mod_names(data_folders(launch_.choice.mods))) {
        const std::string mods =
            playthrough.mods.empty() ? "no mod" : fmt::format("{}", fmt::join(playthrough.mods, " and "));
        item.label = "Continue: " + mods;
        item.help = fmt::format("Begun with {}, unlike now. Going on like this, it cannot be a best.", mods);
    } else if (!playthrough.is_fair) {
        item.help = "It has been helped, so it cannot be a best.";
    } else if (playthrough.difficulty != choice_of(session().level().path).difficulty) {
        item.help = fmt::format("Begun on {}. On another difficulty, it cannot be a best.", playthrough.difficulty);
    }
    return item;
}

std::vector<MenuItem> Game::new_game_items() {
    const std::string difficulty = choice_of(session().level().path).difficulty;
    const auto adjust = [this, difficulty](int by) {
        const std::vector<std::string> names = difficulty_choices();
        launch_.choice.difficulty.clear();
        settings_.difficulty = names[(key_among(names, difficulty).index + names.size() + by) % names.size()];
        change_settings();
    };
    std::vector<MenuItem> items;
    const std::vector<CampaignDef>& campaigns = session().defs().table<CampaignDef>().defs;
    std::ranges::transform(campaigns, std::back_inserter(items), [&](const CampaignDef& campaign) {
        const auto begin_playthrough = [this, campaign, difficulty] {
            continue_playthrough(
                campaigns_.begin_playthrough(campaign, difficulty, mod_names(data_folders(launch_.choice.mods))));
        };
        return MenuItem{.label = campaigns.size() == 1 ? "New game" : "New game: " + campaign.title,
                        .value = with_capital(difficulty),
                        .choose = begin_playthrough,
                        .adjust = adjust};
    });
    return items;
}

std::vector<MenuItem> Game::campaign_items() {
    std::vector<MenuItem> items;
    std::vector<MenuItem> with_other_mods;
    for (const Playthrough& playthrough : campaigns_.progress().playthroughs) {
        if (playthrough.clock > 0 && level_due(playthrough, session().defs())) {
            (playthrough.mods == mod_names(data_folders(launch_.choice.mods)) ? items : with_other_mods)
                .push_back(continue_item(playthrough));
        }
    }
    std::ranges::copy(items.empty() ? new_game_items() : std::vector{link_to("New game", Screen::starting_over)},
                      std::back_inserter(items));
    // Last, so that nobody spoils one by only pressing Return.
    std::ranges::copy(with_other_mods, std::back_inserter(items));
    return items;
}

MenuPage Game::starting_over_page() {
    MenuPage page{.heading = "Start over?",
                  .subheading = "The clock starts afresh. Open levels and bests stay.",
                  .items = new_game_items(),
                  .back = [this] { show(Screen::title); }};
    page.items.insert(page.items.begin(), link_to("Keep my game", Screen::title));
    return page;
}

std::optional<MenuItem> Game::onward_item() {
    if (!origin_.is_in_campaigns) {
        return std::nullopt;
    }
    if (const std::optional<std::string> next = level_after(session().defs(), session().level().name)) {
        return MenuItem{.label = "Next level",
                        .value = campaigns_.playthrough() != nullptr
                                     ? "Whole game    " + clock_text(campaigns_.playthrough()->clock)
                                     : "",
                        .help = has_opened_more_ ? "Something new has opened under Levels." : "",
                        .choose = [this, level = *next] {
                            const Playthrough* playthrough = campaigns_.playthrough();
                            playthrough != nullptr
                                ? continue_playthrough(playthrough->id)
                                : start(catching([&] { return find_level(level, folders()); }).value_or(level));
                        }};
    }
    const bool is_last = campaign_ended_by(session().defs(), session().level().name) != nullptr;
    return is_last ? std::optional(link_to("Onward", Screen::ending)) : std::nullopt;
}

MenuPage Game::ending_page() {
    MenuPage page{.heading = "The end",
                  .items = {link_to("Credits", Screen::credits), link_to("Levels", Screen::levels),
                            link_to("Title", Screen::title)},
                  .back = [this] { show(Screen::title); }};
    const CampaignDef* campaign = campaign_ended_by(session().defs(), session().level().name);
    if (campaign == nullptr) {
        return page;
    }
    std::vector<ResultsView::Row> times;
    page.subheading = campaign->title;
    if (const Playthrough* playthrough = campaigns_.completed()) {
        page.figure = exact_clock_text(playthrough->clock);
        page.subheading += ", " + verdict_on(*playthrough, campaigns_.progress());
        times = level_times(*playthrough, *campaign, levels_);
    }
    page.aside = [lines = campaign->ending, times](Canvas& canvas) { draw_ending_card(canvas, lines, times); };
    return page;
}

} // namespace kheper
