// The real game in a real window, worked by real keys and mouse motion.
#include "core/text.hpp"
#include "replay/run_file.hpp"
#include "support/sandbox.hpp"
#include "support/trial.hpp"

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

} // namespace

TEST(Window, ThePlayerMovesTurnsShootsAndHacks) {
    const auto trace =
        play_in_window(map_of(wide_floor() + block({200, -99, 0}, {300, 99, 20}), dummy("mason", {184, -500, 0})),
                       "move_turn_shoot_hack");
    ASSERT_FALSE(trace.empty());
    EXPECT_EQ(trace.front()["body"], "vessel");
    EXPECT_NEAR(trace.back()["yaw"], -90, 0.1);
    EXPECT_EQ(trace.back()["body"], "mason");
    EXPECT_EQ(trace.back()["health"], 140);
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
    const Path runs = here.path() / "saves/kheper/runs/a";
    const std::vector<Path> attempts = files_in(runs / "attempts", ".krun");
    ASSERT_EQ(attempts.size(), 2);
    EXPECT_EQ(here.read(files_in(runs, ".krun").at(0)), here.read(attempts[0]));
    const Sandbox::Ran practice = here.shell("kheper verify --level a.map " + attempts[1].string());
    EXPECT_THAT(practice.out, testing::HasSubstr("finished"));
    EXPECT_THAT(practice.err, testing::HasSubstr("marked: practice"));
}

TEST(Window, AReplayIsSoughtTickByTickAndTakenOver) {
    const Sandbox here;
    here.write("a.map", map_of(wide_floor()));
    here.write("in.txt", "1200 forward yaw=90");
    ASSERT_EQ(here.shell("kheper sim a.map --inputs in.txt --record a.krun").status, 0);
    const auto trace = play_in_window(map_of(wide_floor()), "seek_and_take_over", here);
    ASSERT_FALSE(trace.empty());
    EXPECT_EQ(trace.front()["tick"], 242);
    EXPECT_EQ(trace.front()["yaw"], 90);
    EXPECT_NEAR(trace.front()["pos"][1], 788, 3);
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
        const kheper::Run run = read_run(files_in(here.path() / "saves/kheper/runs/a/attempts", ".krun").back());
        EXPECT_EQ(run.outcome, Outcome::finished);
        EXPECT_EQ(run.can_be_best(), !has_saved);
        EXPECT_EQ(run.mods.empty(), !has_saved);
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
