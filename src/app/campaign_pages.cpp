// The menus that lead into a campaign, on through it, and out at its ending.
#include "app/game.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::string verdict_on(const Journey& journey, const Progress& progress) {
    const std::string deaths = fmt::format("with {} death{}", journey.deaths, journey.deaths == 1 ? "" : "s");
    if (!journey.is_fair) {
        return deaths + ": helped, so not a best";
    }
    const Ticks best = progress.bests_by_rules.at(journey.contest());
    const Ticks ever = progress.best_journeys.at(journey.category()).at(journey.difficulty);
    return deaths + (journey.clock == best ? ": your best" : ". Your best is " + clock_text(best)) +
           (ever < best ? fmt::format(" ({} under older rules)", clock_text(ever)) : "");
}

std::vector<ResultsView::Row> level_times(const Journey& journey, const CampaignDef& campaign,
                                          std::span<const Listed> levels) {
    std::vector<ResultsView::Row> times;
    for (std::size_t level = 0; level < std::min(journey.splits.size(), campaign.levels.size()); ++level) {
        times.push_back({title_among(levels, campaign.levels[level]),
                         journey.splits[level] - (level > 0 ? journey.splits[level - 1] : 0)});
    }
    return times;
}

} // namespace

void Game::journey_on(std::uint32_t id) {
    career_.resume_journey(id);
    const Journey* journey = career_.journey();
    if (const std::optional<std::string> level =
            journey != nullptr ? level_due(*journey, session().defs()) : std::nullopt) {
        start(*level);
    }
}

MenuItem Game::continue_item(const Journey& journey) {
    const std::size_t levels = campaign_named(session().defs(), journey.campaign)->levels.size();
    MenuItem item{.label = "Continue",
                  .value = fmt::format("{} of {}    {}", journey.splits.size() + 1, levels, clock_text(journey.clock)),
                  .choose = [this, id = journey.id] { journey_on(id); }};
    if (journey.mods != mod_names(data_folders(opening_.choice.mods))) {
        const std::string mods = journey.mods.empty() ? "no mod" : fmt::format("{}", fmt::join(journey.mods, " and "));
        item.label = "Continue: " + mods;
        item.help = fmt::format("Begun with {}, unlike now. Going on like this, it cannot be a best.", mods);
    } else if (!journey.is_fair) {
        item.help = "It has been helped, so it cannot be a best.";
    } else if (journey.difficulty != choice_of(session().level().path).difficulty) {
        item.help = fmt::format("Begun on {}. On another difficulty, it cannot be a best.", journey.difficulty);
    }
    return item;
}

std::vector<MenuItem> Game::new_game_items() {
    const std::string difficulty = choice_of(session().level().path).difficulty;
    const auto adjust = [this, difficulty](int by) {
        const std::vector<std::string> names = difficulty_choices();
        opening_.choice.difficulty.clear();
        settings_.difficulty = names[(key_among(names, difficulty).index + names.size() + by) % names.size()];
        change_settings();
    };
    std::vector<MenuItem> items;
    const std::vector<CampaignDef>& campaigns = session().defs().shelf<CampaignDef>().defs;
    std::ranges::transform(campaigns, std::back_inserter(items), [&](const CampaignDef& campaign) {
        const auto set_out = [this, campaign, difficulty] {
            journey_on(career_.set_out(campaign, difficulty, mod_names(data_folders(opening_.choice.mods))));
        };
        return MenuItem{.label = campaigns.size() == 1 ? "New game" : "New game: " + campaign.title,
                        .value = with_capital(difficulty),
                        .choose = set_out,
                        .adjust = adjust};
    });
    return items;
}

std::vector<MenuItem> Game::campaign_items() {
    std::vector<MenuItem> items;
    std::vector<MenuItem> with_other_mods;
    for (const Journey& journey : career_.progress().journeys) {
        if (journey.clock > 0 && level_due(journey, session().defs())) {
            (journey.mods == mod_names(data_folders(opening_.choice.mods)) ? items : with_other_mods)
                .push_back(continue_item(journey));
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
        return MenuItem{
            .label = "Next level",
            .value = career_.journey() != nullptr ? "Whole game    " + clock_text(career_.journey()->clock) : "",
            .help = has_opened_more_ ? "Something new has opened under Levels." : "",
            .choose = [this, level = *next] {
                const Journey* journey = career_.journey();
                journey != nullptr ? journey_on(journey->id)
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
    if (const Journey* journey = career_.completed()) {
        page.figure = exact_clock_text(journey->clock);
        page.subheading += ", " + verdict_on(*journey, career_.progress());
        times = level_times(*journey, *campaign, levels_);
    }
    page.aside = [lines = campaign->ending, times](Canvas& canvas) { draw_ending_card(canvas, lines, times); };
    return page;
}

} // namespace kheper
