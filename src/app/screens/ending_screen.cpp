#include "app/screens/ending_screen.hpp"

#include "app/screens/credits_screen.hpp"
#include "app/screens/levels_screen.hpp"
#include "app/screens/menu_items.hpp"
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

MenuPage EndingScreen::page() {
    MenuPage page{
        .heading = "The end",
        .items = {{.label = "Credits", .choose = [this] { context_.screens.replace<CreditsScreen>(context_); }},
                  {.label = "Levels", .choose = [this] { context_.screens.replace<LevelsScreen>(context_); }},
                  close_item(context_, "Title")},
        .back = [this] { context_.screens.pop(); }};
    const Session& session = context_.level.session();
    const CampaignDef* campaign = campaign_ended_by(session.defs(), session.level().name);
    if (campaign == nullptr) {
        return page;
    }
    std::vector<ResultsView::Row> times;
    page.subheading = campaign->title;
    const CampaignProgress& campaigns = context_.profile.campaigns();
    if (const Playthrough* playthrough = campaigns.completed()) {
        page.figure = exact_clock_text(playthrough->clock);
        page.subheading += ", " + verdict_on(*playthrough, campaigns.progress());
        times = level_times(*playthrough, *campaign, levels_);
    }
    page.aside = [lines = campaign->ending, times](Canvas& canvas) { draw_ending_card(canvas, lines, times); };
    return page;
}

} // namespace kheper
