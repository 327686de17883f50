#include "replay/run_file.hpp"
#include "support/offscreen_game.hpp"
#include "support/trial.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr SDL_Scancode enter_key = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode down_key = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode up_key = SDL_SCANCODE_UP;
constexpr SDL_Scancode escape_key = SDL_SCANCODE_ESCAPE;

class Campaign : public OffscreenGame {
protected:
    /// Two short levels, and a third that the first opens. The player always runs ahead.
    void open_short_one() {
        for (const char* level : {"one", "two", "bonus"}) {
            home.write(fmt::format("mod/levels/{}.map", level),
                       entity("worldspawn", fmt::format("message={}", level), block({-99, -99, -16}, {999, 99, 0})) +
                           standing("info_player_start", {}) +
                           entity("trigger_finish", "", block({400, -99, 0}, {416, 99, 99})));
        }
        home.write("mod/campaigns/descent.toml", "levels = ['one', 'two']\nopens.bonus.after = 1");
        open({.choice = {.mods = {home.path() / "mod"}},
              .source = [](const Session&) { return Command{.ahead = 100}; }});
    }

    void play_to_the_results() {
        for (int frame = 0; frame < 2000 && game->heading().empty(); ++frame) {
            game->frame(0.25);
        }
        pass(0.4);
    }

    [[nodiscard]] Progress saved() const { return ProgressFile(home.path() / "kheper/progress.json").load(); }
};

} // namespace

TEST_F(Campaign, TheAuthorRunsLeadFromTheTitleToTheEnding) {
    const CampaignDef& descent = shipped_defs()->shelf<CampaignDef>().defs.at(0);
    std::map<std::string, kheper::Run> runs;
    Ticks whole = 0;
    for (const std::string& level : descent.levels) {
        runs[level] = read_run(source_folder() / "data/runs" / (level + ".krun"));
        whole += runs[level].ticks;
    }
    setenv("XDG_CACHE_HOME", (build_folder() / "cache").c_str(), 1);
    open({.source = [&](const Session& session) {
        return runs[session.level().name].recording.commands.at(session.clock());
    }});
    ASSERT_EQ(game->heading(), "Kheper");
    for (const std::string& level : descent.levels) {
        press({enter_key});
        ASSERT_EQ(game->session().level().name, level);
        play_to_the_results();
        ASSERT_EQ(game->heading(), "New best") << level;
    }
    press({enter_key});
    EXPECT_EQ(game->heading(), "The end");
    EXPECT_EQ(saved().best_journeys["descent"]["normal"], whole);
    EXPECT_FALSE(saved().journey);
}

TEST_F(Campaign, ItsClockCountsRestartsAndGoesOnAfterQuitting) {
    open_short_one();
    press({enter_key});
    pass(0.5);
    const Ticks wasted = game->session().clock();
    press({SDL_SCANCODE_BACKSPACE});
    play_to_the_results();
    const Ticks each = game->session().clock();

    open_short_one();
    press({enter_key});
    ASSERT_EQ(game->session().level().name, "two");
    play_to_the_results();
    EXPECT_EQ(saved().best_journeys["descent+mod"]["normal"], wasted + 2 * each);
}

TEST_F(Campaign, ANewGameAsksBeforeItReplacesOneUnderWay) {
    open_short_one();
    press({enter_key});
    play_to_the_results();

    open_short_one();
    press({down_key, enter_key});
    ASSERT_EQ(game->heading(), "Start over?");
    press({enter_key});
    EXPECT_EQ(saved().journey.value_or(Journey{}).splits.size(), 1);
    press({enter_key, down_key, enter_key, escape_key});
    EXPECT_EQ(game->heading(), "Paused");
    EXPECT_EQ(saved().journey.value_or(Journey{}).splits.size(), 0);
}

TEST_F(Campaign, TheDifficultyIsChosenAtNewGame) {
    open_short_one();
    press({SDL_SCANCODE_RIGHT});
    for (int level = 0; level < 2; ++level) {
        press({enter_key});
        play_to_the_results();
    }
    EXPECT_THAT(saved().best_journeys["descent+mod"], testing::ElementsAre(testing::Key("hard")));
}

TEST_F(Campaign, PracticeOpensTheNextLevelButSetsNoBest) {
    open_short_one();
    press({enter_key, SDL_SCANCODE_F1});
    play_to_the_results();
    ASSERT_EQ(game->heading(), "Finished");
    press({enter_key, SDL_SCANCODE_F1});
    play_to_the_results();
    EXPECT_EQ(game->heading(), "New best");
    EXPECT_THAT(saved().finished, testing::ElementsAre("one", "two"));
    EXPECT_TRUE(saved().best_journeys.empty());
}

TEST_F(Campaign, AShutLevelCannotBeChosenUnlessEverythingIsUnlocked) {
    open_short_one();
    press({down_key, enter_key, down_key, enter_key});
    EXPECT_EQ(game->heading(), "Levels");
    press({escape_key, up_key, enter_key});
    EXPECT_EQ(game->session().level().name, "one");

    home.write("kheper/settings.toml", "render_scale = 0.25\nunlock_all = true");
    open_short_one();
    press({down_key, enter_key, down_key, enter_key});
    EXPECT_EQ(game->session().level().name, "two");
}

TEST_F(Campaign, WithAHomeThatCannotBeWrittenItSaysSoAndPlaysOn) {
    // Below a file, since a test may be run by root, whom no permission stops.
    home.write("file", "");
    for (const char* folder : {"XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        setenv(folder, (home.path() / "file").c_str(), 1);
    }
    testing::internal::CaptureStderr();
    open_short_one();
    for (int level = 0; level < 2; ++level) {
        press({enter_key});
        play_to_the_results();
    }
    press({enter_key});
    EXPECT_EQ(game->heading(), "The end");
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::AllOf(HasSubstr("progress.json: cannot write"), HasSubstr(".krun: cannot write")));
}

TEST(Progress, TheFriezesAndCircuitOpenAlongTheWayAndTheRestAreAlwaysOpen) {
    const Defs& defs = *shipped_defs();
    Progress progress;
    std::vector<std::string> opened;
    for (const std::string& level : defs.shelf<CampaignDef>().defs.at(0).levels) {
        EXPECT_FALSE(progress.key_to(level, defs));
        for (const char* other : {"frieze_1", "frieze_2", "frieze_3", "circuit", "arena", "range"}) {
            if (progress.key_to(other, defs) == level) {
                opened.push_back(level + " " + other);
            }
        }
        progress.finished.insert(level);
    }
    EXPECT_THAT(opened,
                testing::ElementsAre("gate frieze_1", "shaft frieze_2", "sphinxes circuit", "gallery frieze_3"));
}

TEST(Progress, TheFirstFormatOpensWhole) {
    const Progress progress = ProgressFile(source_folder() / "tests/samples/progress-1.json").load();
    EXPECT_EQ(progress, (Progress{{"gate", "causeway"},
                                  Journey{"descent", "hard", {9000, 19500}, 21000, 3, true},
                                  {{"descent", {{"normal", 81234}}}}}));
}

TEST(Progress, ADamagedFileIsSetAsideAndANewerOneLeftAlone) {
    const Sandbox home;
    for (const auto& [text, kept_as] :
         {std::pair{R"({"version": 1, "finished": [)", "a.json.unreadable-1"}, {"{\"version\": 9}", "a.json"}}) {
        home.write("a.json", text);
        ProgressFile file(home.path() / "a.json");
        EXPECT_EQ(file.load(), Progress{});
        file.save({.finished = {"gate"}});
        EXPECT_EQ(file.take_problems().size(), 1);
        EXPECT_EQ(home.read(kept_as), text);
    }
}

} // namespace kheper
