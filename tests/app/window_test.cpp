// The real game in a real window, worked by real keys and mouse motion.
#include "core/text.hpp"
#include "replay/run_file.hpp"
#include "replay/store/run_folders.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

/// Runs the steps of window_player.sh named `routine`, and returns the game's trace.
std::vector<nlohmann::json> play_in_window(std::string_view map, std::string_view routine, const Sandbox& here = {}) {
    here.write("a.map", map);
    const Path script = source_folder() / "tests/app/window_player.sh";
    const Sandbox::Ran ran =
        here.shell(fmt::format("xvfb-run -a -s '-screen 0 1400x900x24' bash '{}' {}", script.string(), routine));
    EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
    const std::string lines = here.read("trace");
    std::vector<nlohmann::json> trace;
    for (const std::string_view line : split(lines, "\n")) {
        trace.push_back(nlohmann::json::parse(line));
    }
    return trace;
}

Path runs_of_its_map(const Sandbox& here) {
    return RunFolders(here.path() / "saves/kheper/runs", "").own(here.path() / "a.map");
}

} // namespace

TEST(Window, ThePlayerMovesTurnsShootsAndHacks) {
    const auto trace = play_in_window(
        map_of(wide_floor() + block({200, -99, 0}, {300, 99, 20}), dummy("mason", {184, -500, 0}, "warded=0")),
        "move_turn_shoot_hack");
    ASSERT_FALSE(trace.empty());
    EXPECT_EQ(trace.front()["body"], "vessel");
    EXPECT_NEAR(trace.back()["yaw"], -90, 0.1);
    EXPECT_EQ(trace.back()["body"], "mason");
    EXPECT_EQ(trace.back()["health"], shot_mason_health());
}

TEST(Window, AMouseThatReportsThousandsOfTimesASecondLosesNoMotion) {
    const auto trace = play_in_window(map_of(wide_floor()), "turn_by_single_counts");
    ASSERT_FALSE(trace.empty());
    EXPECT_NEAR(trace.back()["yaw"], -2045 * 2 * 0.022, 0.01);
}

TEST(Window, PausesRestartsAndShowsResults) {
    const auto trace =
        play_in_window(map_of(wide_floor(), entity("trigger_finish", "", block({300, -99, 0}, {316, 99, 99}))),
                       "pause_restart_finish");
    EXPECT_EQ(std::ranges::count_if(trace, [](const nlohmann::json& tick) { return tick["tick"] == 1; }), 3);
}

TEST(Window, EveryMenuIsWalkedAndChangedSettingsHoldAfterARestart) {
    const Sandbox here;
    const auto trace =
        play_in_window(map_of(wide_floor(), entity("trigger_finish", "", block({300, -99, 0}, {316, 99, 99}))),
                       "walk_every_menu", here);
    ASSERT_FALSE(trace.empty());
    EXPECT_EQ(trace.back()["yaw"], -22);
    EXPECT_THAT(here.read("config/kheper/settings.toml"), testing::HasSubstr("sensitivity = 4\n"));
}

TEST(Window, AFinishBecomesTheBestAndPracticeNeverDoes) {
    const Sandbox here;
    play_in_window(map_of(wide_floor(), entity("trigger_finish", "", block({300, -99, 0}, {316, 99, 99}))),
                   "finish_rewind_load", here);
    const Path runs = runs_of_its_map(here);
    const std::vector<Path> attempts = files_in(runs / "attempts", ".krun");
    ASSERT_EQ(attempts.size(), 2);
    EXPECT_EQ(read_run(files_in(runs, ".krun").at(0)).recording.hashes, read_run(attempts[0]).recording.hashes);
    const Sandbox::Ran practice = here.shell("kheper verify " + attempts[1].string());
    EXPECT_THAT(practice.out, testing::HasSubstr("finished"));
    EXPECT_THAT(practice.err, testing::HasSubstr("marked: practice"));
}

TEST(Window, AReplayIsSoughtTickByTickAndTakenOver) {
    const Sandbox here;
    here.write("a.map", map_of(wide_floor()));
    here.write("in.txt", "1200 forward yaw=90");
    ASSERT_EQ(here.shell("kheper sim a.map --inputs in.txt --record a.krun").status, 0);
    const auto trace = play_in_window(map_of(wide_floor()), "seek_and_take_over", here);
    ASSERT_GT(trace.size(), 242);
    for (int tick = 1; tick <= 242; ++tick) {
        ASSERT_EQ(trace[tick - 1]["tick"], tick) << "what is watched is traced, and each tick once";
    }
    const auto taken_over = std::ranges::adjacent_find(trace, std::greater_equal(),
                                                       [](const nlohmann::json& tick) { return tick["tick"]; });
    ASSERT_NE(taken_over, trace.end());
    EXPECT_EQ(taken_over[1]["tick"], 242);
    EXPECT_EQ(taken_over[1]["yaw"], 90);
    EXPECT_NEAR(taken_over[1]["pos"][1], trace[241]["pos"][1], 3);
}

TEST(Window, ASliderIsDraggedActsAtOnceAndIsSavedAmongItsFilesComments) {
    const Sandbox here;
    const std::string before = "# Mine, and stouter.\r\nextends = 'vessel'\r\n\r\n# Five hits.\r\nhealth   = ";
    const std::string after = " # été\r\nmass = 70.0\r\n";
    here.write("mod/bodies/vessel.toml", before + "100.0" + after);
    here.write("config/kheper/settings.toml", "render_scale = 0.25");
    const auto trace = play_in_window(map_of(wide_floor()), "drag_and_save", here);
    ASSERT_FALSE(trace.empty());
    const int health = trace.back()["health"];
    EXPECT_GT(health, 110);
    EXPECT_EQ(here.read("mod/bodies/vessel.toml"), before + std::to_string(health) + after);
}

TEST(Window, WhatTheWorkbenchOfAnInstalledGameHasSavedIsOnlyEverPractice) {
    for (const bool has_saved : {false, true}) {
        const Sandbox here;
        here.write("config/kheper/settings.toml", "render_scale = 0.25");
        if (has_saved) {
            here.write("saves/kheper/mods/workbench/bodies/vessel.toml", "extends = 'vessel'\nhealth = 900");
        }
        const std::string install = "mkdir installed && cp -rL '{0}/kheper' '{0}/data' '{0}/fonts' installed";
        ASSERT_EQ(here.shell(fmt::format(fmt::runtime(install), build_folder().string())).status, 0);
        play_in_window(map_of(wide_floor(), entity("trigger_finish", "", block({900, -99, 0}, {916, 99, 99}))),
                       "peek_at_the_workbench_and_finish", here);
        const kheper::Run run = read_run(files_in(runs_of_its_map(here) / "attempts", ".krun").back());
        EXPECT_EQ(run.outcome, Outcome::finished);
        EXPECT_EQ(run.can_be_best(), !has_saved);
        EXPECT_EQ(run.mods.empty(), !has_saved);
    }
}

TEST(Window, TwoCopiesSideBySideLoseNothingOfEachOthersOrOfAnEditByHand) {
    const Sandbox here;
    here.write("mod/levels/one.map", sprint_map());
    here.write("mod/levels/two.map", sprint_map(300));
    here.write("config/kheper/settings.toml", "render_scale = 0.25\n");
    play_in_window(map_of(wide_floor()), "play_two_copies", here);
    EXPECT_EQ(nlohmann::json::parse(here.read("saves/kheper/progress.json"))["finished"],
              nlohmann::json({"mod/one", "mod/two"}));
    EXPECT_EQ(here.read("config/kheper/settings.toml"),
              "render_scale = 0.25\nvolume = 0.1 # By hand.\nthird_person = true\n");
    const auto levels = nlohmann::json::parse(here.shell("kheper list levels --json --mod mod").out);
    EXPECT_EQ(std::ranges::count_if(levels, [](const nlohmann::json& level) { return level["best"].is_number(); }), 2);
}

TEST(Window, OnAGermanKeyboardShortcutsGoByLetterEveryKeyBindsAndACommaIsAPoint) {
    const Sandbox here;
    here.write("mod/bodies/vessel.toml", "extends = 'vessel'\n");
    here.write("config/kheper/settings.toml", "render_scale = 0.25\nkeys.jump = ['Key 100']");
    play_in_window(map_of(wide_floor()), "type_in_german", here);
    EXPECT_EQ(here.read("typed.toml"), "extends = 'vessel'\nhealth = 70.5\n");
    EXPECT_EQ(here.read("mod/bodies/vessel.toml"), "extends = 'vessel'\n");
}

TEST(Window, EscapeShutsADropdownAndPlayGoesOn) {
    const Sandbox here;
    here.write("config/kheper/settings.toml", "render_scale = 0.25");
    EXPECT_FALSE(play_in_window(map_of(wide_floor()), "escape_from_a_dropdown", here).empty());
}

TEST(Window, ItsTitleIsSetOnlyOnAChangeAndCompositingIsOffOnlyInFullScreen) {
    for (const auto& [mode, bypass] : {std::pair{"windowed", ":  no"}, {"borderless", "= 1"}}) {
        const Sandbox here;
        here.write("config/kheper/settings.toml", fmt::format("render_scale = 0.25\nwindow = '{}'", mode));
        play_in_window(map_of(wide_floor()), "spy_on_properties", here);
        EXPECT_EQ(here.read("titles"), "_NET_WM_NAME(UTF8_STRING) = \"Kheper\"\n");
        EXPECT_THAT(here.read("bypass"), HasSubstr(bypass));
    }
}

TEST(Faults, LeavingTheRealWindowAndComingBackSticksNoKeyAndJerksNoView) {
    const auto trace = play_in_window(map_of(wide_floor()), "leave_and_return");
    ASSERT_FALSE(trace.empty());
    EXPECT_EQ(trace.back()["vel"][0], 0);
    EXPECT_TRUE(
        std::ranges::all_of(trace, [](const nlohmann::json& tick) { return tick["yaw"] == 0 && tick["pitch"] == 0; }));
}

} // namespace kheper
