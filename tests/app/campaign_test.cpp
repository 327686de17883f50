#include "level/load.hpp"
#include "replay/run_file.hpp"
#include "support/offscreen_game.hpp"
#include "support/scenario.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

#include <thread>

namespace kheper {
namespace {

constexpr SDL_Scancode enter_key = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode down_key = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode up_key = SDL_SCANCODE_UP;
constexpr SDL_Scancode escape_key = SDL_SCANCODE_ESCAPE;

class Campaign : public OffscreenGame {
protected:
    /// Two short levels, and a third that the first opens. The player always runs ahead.
    void open_short_one(LevelChoice choice = {}) {
        for (const char* level : {"one", "two", "bonus"}) {
            home.write(fmt::format("mod/levels/{}.map", level),
                       entity("worldspawn", fmt::format("message={}", level), block({-99, -99, -16}, {999, 99, 0})) +
                           standing("info_player_start", {}) +
                           entity("trigger_finish", "", block({400, -99, 0}, {416, 99, 99})));
        }
        home.write("mod/campaigns/descent.toml", "levels = ['one', 'two']\nopens.bonus.after = 1");
        choice.mods = {home.path() / "mod"};
        open({.choice = choice, .source = [](const Session&) { return Command{.ahead = 100}; }});
    }

    void play_to_the_results() {
        for (int frame = 0; frame < 2000 && game->heading().empty(); ++frame) {
            application->frame(0.25);
        }
        pass(0.4);
    }

    [[nodiscard]] SavedProgress saved() const {
        return update_progress(home.path() / "kheper/progress.json").progress.value_or(SavedProgress{});
    }

    /// Waits for its records to fill in.
    std::vector<std::string> level_lines() {
        const auto is_pending = [](const std::string& line) { return line.ends_with("…"); };
        while (std::ranges::any_of(game->menu_lines(), is_pending)) {
            std::this_thread::yield();
        }
        return game->menu_lines();
    }
};

} // namespace

TEST_F(Campaign, TheAuthorRunsLeadFromTheTitleToTheEnding) {
    const CampaignDef& descent = shipped_defs()->table<CampaignDef>().defs.at(0);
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
    EXPECT_EQ(saved().best_playthroughs["descent"]["normal"], whole);
    EXPECT_THAT(saved().playthroughs, testing::IsEmpty());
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
    EXPECT_EQ(saved().best_playthroughs["descent+mod"]["normal"], wasted + 2 * each);
}

TEST_F(Campaign, ANewGameAsksBeforeItReplacesOneUnderWay) {
    open_short_one();
    press({enter_key});
    play_to_the_results();

    open_short_one();
    press({down_key, enter_key});
    ASSERT_EQ(game->heading(), "Start over?");
    press({enter_key});
    EXPECT_EQ(saved().playthroughs.at(0).splits.size(), 1);
    press({enter_key, down_key, enter_key, escape_key});
    EXPECT_EQ(game->heading(), "Paused");
    EXPECT_EQ(saved().playthroughs.at(0).splits.size(), 0);
    EXPECT_EQ(saved().playthroughs.size(), 1);
}

TEST_F(Campaign, TheDifficultyIsChosenAtNewGame) {
    open_short_one();
    press({SDL_SCANCODE_RIGHT});
    for (int level = 0; level < 2; ++level) {
        press({enter_key});
        play_to_the_results();
    }
    EXPECT_THAT(saved().best_playthroughs["descent+mod"], testing::ElementsAre(testing::Key("hard")));
}

TEST_F(Campaign, PracticeOpensTheNextLevelButSetsNoBest) {
    open_short_one();
    press({enter_key, SDL_SCANCODE_F1});
    play_to_the_results();
    ASSERT_EQ(game->heading(), "Finished");
    press({enter_key, SDL_SCANCODE_F1});
    play_to_the_results();
    EXPECT_EQ(game->heading(), "New best");
    EXPECT_THAT(saved().finished, testing::ElementsAre("mod/one", "mod/two"));
    EXPECT_TRUE(saved().best_playthroughs.empty());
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
                testing::AllOf(HasSubstr("progress.json: cannot write: its folder cannot be made: Not a directory"),
                               HasSubstr("not yet saved")));

    press({escape_key, up_key, enter_key});
    EXPECT_EQ(game->heading(), "Not saved") << "quitting would lose them";

    std::filesystem::remove(home.path() / "file");
    pass(3.2);
    application.reset();
    EXPECT_EQ(
        update_progress(home.path() / "file/kheper/progress.json").progress.value_or(SavedProgress{}).finished.size(),
        2);
    const auto is_best = [](const auto& file) { return file.first.filename().string().starts_with("best-"); };
    EXPECT_EQ(std::ranges::count_if(home.read_all("file/kheper/runs"), is_best), 2);
}

TEST_F(Campaign, AStrangersMapWithALevelsNameTouchesNothingOfIts) {
    home.write("gate.map", sprint_map(100));
    open({.choice = {.level = home.path() / "gate.map"},
          .source = [](const Session&) { return Command{.ahead = 100}; }});
    play_to_the_results();
    ASSERT_EQ(game->heading(), "New best");
    EXPECT_THAT(game->menu_lines(), testing::Not(testing::Contains(HasSubstr("Next level"))));
    press({escape_key});
    using testing::StartsWith;
    EXPECT_THAT(level_lines(),
                testing::IsSupersetOf({StartsWith("gate:     0:00.2"), StartsWith("2. The Causeway: Locked")}));
    EXPECT_THAT(level_lines(), testing::Contains(testing::AllOf(StartsWith("1. "), testing::EndsWith(": "))));
    EXPECT_THAT(saved().finished, testing::IsEmpty());
    EXPECT_FALSE(pacer_run_of(home.path() / "gate.map", {}));
}

TEST_F(Campaign, ABestFromBeforeARetuneIsListedAsOlderAndWinsNoMedal) {
    open_short_one({.level = "one"});
    play_to_the_results();
    const std::string time = clock_text(game->session().clock());
    press({escape_key});
    EXPECT_EQ(level_lines().at(0), "1. one:     " + time);

    home.write("mod/bodies/vessel.toml", "extends = 'vessel'\nrun.speed = 300");
    open_short_one();
    press({down_key, enter_key});
    EXPECT_EQ(level_lines().at(0), "1. one: Older rules    " + time);
}

TEST_F(Campaign, ANewGameStartsAsItsLevelSaysWhateverTheCommandLineAsked) {
    open_short_one({.level = "one", .body = "sphinx", .seed = 7});
    press({escape_key, up_key, up_key, enter_key});
    ASSERT_EQ(game->heading(), "Kheper");
    press({enter_key});
    pass(0.2);
    EXPECT_EQ(game->session().config().options, StartOptions{});
    play_to_the_results();
    EXPECT_TRUE(saved().playthroughs.at(0).is_fair);
}

TEST_F(Campaign, AGameBegunWithOtherModsIsNeitherTheFirstChoiceNorReplaced) {
    std::ignore =
        update_progress(home.path() / "kheper/progress.json", {}, {.playthroughs = {{"descent", "normal", {}, 99}}});
    open_short_one();
    EXPECT_THAT(game->menu_lines().at(1), testing::StartsWith("Continue: no mod"));
    press({enter_key});
    play_to_the_results();
    EXPECT_THAT(saved().playthroughs, testing::ElementsAre(testing::Field(&Playthrough::splits, testing::SizeIs(1)),
                                                           Playthrough{"descent", "normal", {}, 99}));
}

TEST(SavedProgress, AKillWinsNoTimeAndAPauseCostsNone) {
    const Sandbox home;
    const Path file = home.path() / "progress.json";
    const CampaignDef& campaign = shipped_defs()->table<CampaignDef>().defs.at(0);
    const Session session(SessionConfig(std::make_shared<const Level>(or_throw(level_from_text(
                                            sprint_map(), campaign.levels[0] + ".map", *shipped_defs()))),
                                        shipped_defs()));
    for (const bool is_killed : {true, false}) {
        for (const Ticks played : {1, 100, 121, 250, 999}) {
            {
                CampaignProgress campaigns(file);
                campaigns.resume_playthrough(campaigns.begin_playthrough(campaign, "normal", {}));
                campaigns.count({played - 1, 2}, session);
                campaigns.count({1, 0}, session);
                is_killed ? void() : campaigns.save();
            }
            const Ticks kept = CampaignProgress(file).progress().playthroughs.at(0).clock;
            EXPECT_GE(kept, played);
            EXPECT_LE(kept, played + (is_killed ? 2 * ticks_per_second : 0));
        }
    }
}

TEST(SavedProgress, EachCopySavesOnlyWhatItHasChanged) {
    const Sandbox home;
    const Path file = home.path() / "progress.json";
    const SavedProgress base{
        .playthroughs = {{.campaign = "shared", .clock = 100, .id = 1}, {.campaign = "ended", .id = 2}}};
    std::ignore = update_progress(file, {}, base);
    SavedProgress one = base;
    SavedProgress two = base;
    one.finished = {"gate"};
    two.finished = {"shaft"};
    one.playthroughs[0].clock += 50;
    two.playthroughs[0].clock += 7;
    one.note_best({.campaign = "ended", .difficulty = "hard", .clock = 900});
    two.note_best({.campaign = "ended", .difficulty = "hard", .clock = 950});
    one.playthroughs[1] = {.campaign = "ones", .id = 3};
    two.playthroughs.push_back({.campaign = "twos", .id = 4});
    std::ignore = update_progress(file, base, one);
    std::ignore = update_progress(file, base, two);

    SavedProgress both = update_progress(file).progress.value_or(SavedProgress{});
    EXPECT_THAT(both.finished, testing::ElementsAre("gate", "shaft"));
    EXPECT_EQ(both.best_playthroughs["ended"]["hard"], 900);
    EXPECT_EQ(both.playthrough(1)->clock, 157);
    EXPECT_EQ(both.playthrough(2), nullptr);
    EXPECT_EQ(both.playthroughs.size(), 3);
}

TEST(SavedProgress, ACopyThatWaitsWhileAnotherEndsTheGameIsNoSavedState) {
    const Sandbox home;
    const Path file = home.path() / "progress.json";
    const auto at = [](Ticks clock) { return SavedProgress{.playthroughs = {{.clock = clock, .id = 1}}}; };
    std::ignore = update_progress(file, {}, at(780));
    std::ignore = update_progress(file, at(780), {});
    EXPECT_EQ(update_progress(file, at(121), at(131)).progress, at(790));
}

TEST(SavedProgress, TheFriezesAndCircuitOpenAlongTheWayAndTheRestAreAlwaysOpen) {
    const Defs& defs = *shipped_defs();
    SavedProgress progress;
    const auto is_finished = [&](const std::string& level) { return progress.finished.contains(level); };
    std::vector<std::string> opened;
    for (const std::string& level : defs.table<CampaignDef>().defs.at(0).levels) {
        EXPECT_FALSE(key_to(level, defs, is_finished));
        for (const char* other : {"frieze_1", "frieze_2", "frieze_3", "circuit", "arena", "range"}) {
            if (key_to(other, defs, is_finished) == level) {
                opened.push_back(level + " " + other);
            }
        }
        progress.finished.insert(level);
    }
    EXPECT_THAT(opened,
                testing::ElementsAre("gate frieze_1", "shaft frieze_2", "sphinxes circuit", "gallery frieze_3"));
}

TEST(SavedProgress, TheFirstFormatOpensWhole) {
    const Sandbox home;
    const Path file = home.path() / "progress.json";
    std::filesystem::copy(source_folder() / "tests/samples/progress-1.json", file);
    SavedProgress first{{"gate", "causeway"},
                        {Playthrough{"descent", "hard", {9000, 19500}, 21000, 3, true}},
                        {{"descent", {{"normal", 81234}}}}};
    EXPECT_EQ(update_progress(file).progress, first);
    std::ignore = update_progress(file, {}, {.finished = {"shaft"}});
    first.finished.insert("shaft");
    EXPECT_EQ(update_progress(file).progress, first);
}

TEST(SavedProgress, ADamagedFileIsSetAsideAndANewerOneLeftAlone) {
    const Sandbox home;
    for (const auto& [text, kept_as] :
         {std::pair{R"({"version": 1, "finished": [)", "a.json.unreadable-1"}, {"{\"version\": 9}", "a.json"}}) {
        home.write("a.json", text);
        CampaignProgress campaigns(home.path() / "a.json");
        EXPECT_EQ(campaigns.progress(), SavedProgress{});
        campaigns.note_finish(Session(shipped_config_of(sprint_map())), {"gate", "", true});
        campaigns.save();
        EXPECT_EQ(campaigns.take_problems().size(), 1);
        EXPECT_EQ(home.read(kept_as), text);
    }
}

} // namespace kheper
