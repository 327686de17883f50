#include "app/screens/score_screen.hpp"

#include "app/screens/menu_items.hpp"
#include "app/screens/navigation.hpp"
#include "sim/modes/survival/survival.hpp"
#include "sim/rules/waves.hpp"
#include "ui/score_hud.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::int64_t top_current_score(std::span<const HighScore> scores) {
    return scores.empty() || scores.front().is_older ? 0 : scores.front().wave_score.score;
}

std::string ending_of(const Run& run, const Session& session) {
    if (run.outcome == Outcome::finished) {
        return "Victory";
    }
    const Survival* survival = survival_in(session.world());
    const bool is_board_lost = survival != nullptr && !survival->glitches.empty() && survival->board == 0;
    return is_board_lost && session.player_body().alive() ? "Board lost" : "Fallen";
}

std::string progress_of(const Run& run, const Viewer& viewer) {
    if (!is_one_fight(viewer)) {
        return fmt::format("Wave {} in {}", run.wave_score.value_or(WaveScore{}).wave, clock_text(run.ticks));
    }
    return run.outcome == Outcome::finished
               ? fmt::format("{} in {}", viewer.level().title, clock_text(run.ticks))
               : fmt::format("{}, with {} left", viewer.level().title, foes_left(viewer.world(), arena_room));
}

} // namespace

ScoreScreen::ScoreScreen(const ScreenContext& context, std::span<const HighScore> scores_before)
    : OutcomeScreen(context), score_to_beat_(top_current_score(scores_before)),
      scores_(context.profile.runs().high_scores(context.level.session().config())) {}

MenuPage ScoreScreen::page() {
    const std::shared_ptr<const Run>& run = context().level.loaded().last_run();
    const WaveScore score = run->wave_score.value_or(WaveScore{});
    const bool is_ranked = run->marks.empty();
    const HighScore latest = is_ranked ? HighScore{score, run->seed} : HighScore{};
    const Viewer& viewer = context().level.loaded().view().viewer();
    std::string subheading = fmt::format("{}, seed {}", progress_of(*run, viewer), run->seed);
    subheading += latest.wave_score.score > score_to_beat_ ? ": a new best" : "";
    subheading += is_ranked && context().profile.runs().has_unsaved() ? ", not yet saved" : "";
    subheading += is_ranked ? "" : fmt::format(": {}, so not ranked", fmt::join(run->marks, ", "));
    ResultsView results = context().level.loaded().results();
    results.earns_medals = is_ranked && run->outcome == Outcome::finished;
    results.medals = is_one_fight(viewer) ? results.medals : MedalTimes{};
    const auto start_anew = [this] {
        context().level.draw_seed();
        restart_level(context());
    };
    std::vector<MenuItem> items{{.label = is_one_fight(viewer) ? "Fight again" : "New waves", .choose = start_anew},
                                restart_item(context(), "Play this seed"),
                                seed_item(context()),
                                watch_item(context(), "Watch it", run),
                                levels_item(context())};
    add_quit_item(items, context());
    return {.heading = ending_of(*run, context().level.session()),
            .subheading = subheading,
            .figure = in_thousands(score.score),
            .items = std::move(items),
            .back = [this] { show_levels(context()); },
            .aside = [this, latest,
                      results](Canvas& canvas) { draw_scores_card(canvas, "Best scores", scores_, latest, &results); }};
}

} // namespace kheper
