// The way through a campaign: its whole-game clock, what each finish opens, and its ending.
#include "app/game.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {

const CampaignDef* Game::campaign_named(const std::string& name) const {
    const DefId<CampaignDef> id = session().defs().shelf<CampaignDef>().find(name);
    return id ? &session().defs()[id] : nullptr;
}

Journey* Game::journey() {
    const CampaignDef* campaign =
        is_on_journey_ && progress_.journey ? campaign_named(progress_.journey->campaign) : nullptr;
    Journey* going = campaign != nullptr && progress_.journey ? &*progress_.journey : nullptr;
    const bool is_here = going != nullptr && std::cmp_equal(key_among(campaign->levels, session().level().name).index,
                                                            going->splits.size());
    return is_here ? going : nullptr;
}

std::optional<std::string> Game::next_level() const {
    for (const CampaignDef& campaign : session().defs().shelf<CampaignDef>().defs) {
        const DefKey here = key_among(campaign.levels, session().level().name);
        if (here && here.index + 1 < std::ssize(campaign.levels)) {
            return campaign.levels[here.index + 1];
        }
    }
    return std::nullopt;
}

std::optional<std::string> Game::key_to(const Path& level) const {
    return settings_.unlock_all ? std::nullopt : progress_.key_to(level.stem().string(), session().defs());
}

void Game::set_out(const CampaignDef& campaign) {
    progress_.journey = Journey{.campaign = campaign.name, .difficulty = choice_of(campaign.levels.front()).difficulty};
    journey_on();
}

void Game::journey_on() {
    const Journey going = progress_.journey.value_or(Journey{});
    if (const CampaignDef* campaign = campaign_named(going.campaign)) {
        is_on_journey_ = true;
        start(campaign->levels.at(going.splits.size()));
        visit_->play().take_ticks();
    }
}

void Game::follow_journey() {
    const Ticks played = visit_->play().take_ticks();
    if (Journey* going = journey(); going != nullptr && played > 0) {
        going->clock += played;
        going->is_fair = going->is_fair && session().timeline().marks.empty() &&
                         session().venue().options.difficulty == going->difficulty;
    }
}

void Game::note_finish() {
    const Run& run = *visit_->last_run();
    opened_.clear();
    if (run.outcome != Outcome::finished) {
        return;
    }
    const bool is_first = progress_.finished.insert(run.level).second;
    for (const CampaignDef& campaign : session().defs().shelf<CampaignDef>().defs) {
        const int count = key_among(campaign.levels, run.level).index + 1;
        if (is_first && !settings_.unlock_all && std::ranges::count(campaign.reward_prices, count) > 0) {
            opened_ = "Something new has opened under Levels.";
        }
    }
    Journey* going = journey();
    if (going == nullptr) {
        return;
    }
    going->splits.push_back(going->clock);
    going->deaths += run.deaths;
    if (!next_level()) {
        if (going->is_fair) {
            Ticks& best = progress_.best_journeys[going->campaign][going->difficulty];
            best = best == 0 ? going->clock : std::min(best, going->clock);
        }
        completed_ = std::exchange(progress_.journey, std::nullopt);
    }
}

void Game::draw_journey_clock(Canvas& canvas) {
    if (const Journey* going = journey()) {
        draw_whole_clock(canvas, campaign_named(going->campaign)->title, going->clock);
    }
}

std::optional<MenuItem> Game::continue_item() {
    const Journey going = progress_.journey.value_or(Journey{});
    const CampaignDef* campaign = campaign_named(going.campaign);
    if (campaign == nullptr || going.clock == 0 || going.splits.size() >= campaign->levels.size()) {
        return std::nullopt;
    }
    return MenuItem{.label = "Continue",
                    .value = fmt::format("{} of {}    {}", going.splits.size() + 1, campaign->levels.size(),
                                         clock_text(going.clock)),
                    .choose = [this] { journey_on(); }};
}

std::vector<MenuItem> Game::new_game_items() {
    std::vector<MenuItem> items;
    const std::vector<CampaignDef>& campaigns = session().defs().shelf<CampaignDef>().defs;
    std::ranges::transform(campaigns, std::back_inserter(items), [&](const CampaignDef& campaign) {
        return MenuItem{.label = campaigns.size() == 1 ? "New game" : "New game: " + campaign.title,
                        .choose = [this, campaign] { set_out(campaign); }};
    });
    return items;
}

std::vector<MenuItem> Game::campaign_items() {
    const std::optional<MenuItem> resume = continue_item();
    return resume ? std::vector{*resume, link_to("New game", Screen::starting_over)} : new_game_items();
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
    if (const std::optional<std::string> next = next_level()) {
        return MenuItem{.label = "Next level", .help = opened_, .choose = [this, level = *next] {
                            is_on_journey_ ? journey_on() : start(level);
                        }};
    }
    for (const CampaignDef& campaign : session().defs().shelf<CampaignDef>().defs) {
        if (campaign.levels.back() == session().level().name) {
            return link_to("Onward", Screen::ending);
        }
    }
    return std::nullopt;
}

MenuPage Game::ending_page() {
    const std::vector<CampaignDef>& campaigns = session().defs().shelf<CampaignDef>().defs;
    const auto campaign = std::ranges::find(campaigns, session().level().name,
                                            [](const CampaignDef& each) { return each.levels.back(); });
    MenuPage page{.heading = "The end",
                  .items = {link_to("Credits", Screen::credits), link_to("Levels", Screen::levels),
                            link_to("Title", Screen::title)},
                  .back = [this] { show(Screen::title); }};
    if (campaign == campaigns.end()) {
        return page;
    }
    std::vector<ResultsView::Row> splits;
    page.subheading = campaign->title;
    if (completed_ && is_on_journey_) {
        const Ticks best = progress_.best_journeys[completed_->campaign][completed_->difficulty];
        page.figure = exact_clock_text(completed_->clock);
        page.subheading += fmt::format(", with {} death{}", completed_->deaths, completed_->deaths == 1 ? "" : "s");
        if (completed_->is_fair) {
            page.subheading += completed_->clock == best ? ": your best" : ". Your best is " + clock_text(best);
        } else {
            page.subheading += ": helped, so not a best";
        }
        for (std::size_t level = 0; level < std::min(completed_->splits.size(), campaign->levels.size()); ++level) {
            const auto listed = std::ranges::find(levels_, campaign->levels[level],
                                                  [](const Listed& each) { return each.file.stem().string(); });
            splits.push_back({listed != levels_.end() ? listed->title : campaign->levels[level],
                              completed_->splits[level] - (level > 0 ? completed_->splits[level - 1] : 0)});
        }
    }
    page.aside = [lines = campaign->ending, splits](Canvas& canvas) { draw_ending_card(canvas, lines, splits); };
    return page;
}

} // namespace kheper
