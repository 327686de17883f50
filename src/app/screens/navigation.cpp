#include "app/screens/navigation.hpp"

#include "app/screens/levels_screen.hpp"
#include "app/screens/playing_screen.hpp"
#include "app/screens/results_screen.hpp"
#include "app/screens/score_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/screens/unsaved_screen.hpp"
#include "app/screens/watching_screen.hpp"

namespace kheper {

void show_title(const ScreenContext& context) {
    context.screens.reset<TitleScreen>(context);
}

void show_levels(const ScreenContext& context) {
    show_title(context);
    context.screens.push<LevelsScreen>(context);
}

void show_play(const ScreenContext& context) {
    context.screens.reset<PlayingScreen>(context);
}

void show_outcome(const ScreenContext& context) {
    show_play(context);
    if (const Session& session = context.level.session(); session.mode().is_for_score()) {
        const std::vector<HighScore> scores_before = context.profile.runs().high_scores(session.config());
        context.level.finish();
        context.screens.push<ScoreScreen>(context, scores_before);
    } else {
        const bool has_opened_more = context.level.finish();
        context.screens.push<ResultsScreen>(context, has_opened_more);
    }
}

void start_level(const ScreenContext& context, const Path& level) {
    context.level.ask_for(level);
}

void restart_level(const ScreenContext& context) {
    context.level.restart();
    show_play(context);
}

void continue_playthrough(const ScreenContext& context, std::uint32_t id) {
    CampaignProgress& campaigns = context.profile.campaigns();
    campaigns.resume_playthrough(id);
    const Playthrough* playthrough = campaigns.playthrough();
    if (const std::optional<std::string> level =
            playthrough != nullptr ? level_due(*playthrough, context.level.session().defs()) : std::nullopt) {
        start_level(context, *level);
    }
}

void watch_run(const ScreenContext& context, std::shared_ptr<const Run> run) {
    context.level.watch(std::move(run));
    context.screens.reset<WatchingScreen>(context);
}

void take_over_replay(const ScreenContext& context) {
    context.level.loaded().take_over();
    show_play(context);
}

void quit_game(const ScreenContext& context) {
    if (context.profile.has_unsaved()) {
        context.screens.push<UnsavedScreen>(context);
    } else {
        close_window(context);
    }
}

void close_window(const ScreenContext& context) {
    ScreenStack& screens = context.screens;
    if (screens.empty() || screens.top_as<UnsavedScreen>() != nullptr || context.workbench.book().unsaved().empty()) {
        screens.clear();
    } else {
        screens.push<UnsavedScreen>(context);
    }
}

} // namespace kheper
