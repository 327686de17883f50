#include "support/sandbox.hpp"
#include "support/trial.hpp"

#include <nlohmann/json.hpp>

namespace kheper {

using nlohmann::json;

TEST(CommandLine, ListsLevelsAndBodiesWithThoseOfAMod) {
    const Sandbox here;
    here.write("mod/bodies/zealot.toml", "extends = 'medjay'");
    here.write("mod/levels/zone.map", map_of(wide_floor()));
    const json levels = json::parse(here.shell("kheper list levels --json --mod mod").out);
    EXPECT_EQ(levels.front()["name"], "gate");
    EXPECT_EQ(levels.back(),
              json::parse(R"({"name": "zone", "title": "zone", "mode": "descent", "author_run": null})"));
    EXPECT_EQ(json::parse(here.shell("kheper --mod mod list bodies --json").out).back()["name"], "zealot");
}

TEST(CommandLine, AMapInAModBringsTheModAlong) {
    const Sandbox here;
    here.write("mod/bodies/zealot.toml", "extends = 'medjay'");
    here.write("mod/levels/zone.map", map_of(wide_floor(), dummy("zealot", {99, 0, 0})));
    EXPECT_THAT(here.shell("cd mod/levels && kheper sim zone.map --ticks 1 --trace -").out,
                HasSubstr("\"body\":\"zealot\""));
}

TEST(CommandLine, TheShippedDataChecksCleanly) {
    const Sandbox::Ran ran = Sandbox().shell("kheper check");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
}

TEST(CommandLine, CheckReportsEachPathAndFailsIfOneIsBad) {
    const Sandbox here;
    here.write("good.map", map_of(wide_floor("caf\xe9")));
    here.write("bad.map", "{\n\"classname\" \"worldspawn\"\n{\n( 1 2");
    here.write("mod/body/lost.toml", "health = 3");
    const Sandbox::Ran ran = here.shell("kheper check good.map bad.map mod absent.map --json");
    const json reports = json::parse(ran.out);
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(reports[0]["ok"], true);
    EXPECT_EQ(reports[0]["faces"], 6);
    EXPECT_EQ(reports[1]["errors"][0], "bad.map:4: expected a number, but the file ends");
    EXPECT_THAT(reports[2]["warnings"][0].get<std::string>(), HasSubstr("lost.toml: warning: is not read"));
    EXPECT_EQ(here.shell("mv mod/body mod/bodies && kheper check mod/bodies/lost.toml").err,
              "mod/bodies/lost.toml:1: 'mass' is missing\n");
    EXPECT_EQ(reports[3]["errors"][0], "absent.map: cannot read: No such file or directory");
}

TEST(CommandLine, SimTracesEveryTickAndThenSumsUp) {
    const Sandbox here;
    here.write("a.map", map_of(wide_floor(), dummy("medjay", {0, 600, 0}, "targetname=guard")));
    here.write("in.txt", "60 forward yaw=90\n1 forward jump\n");
    const json summary = json::parse(here.shell("kheper sim a.map --inputs in.txt --ticks 120 --trace trace").out);
    EXPECT_EQ(summary["outcome"], "running");
    EXPECT_EQ(summary["time"], 1.0);
    EXPECT_EQ(here.shell("wc -l <trace").out, "120\n");

    const json tick = json::parse(here.shell("sed -n 61p trace").out);
    EXPECT_EQ(tick["tick"], 61);
    EXPECT_EQ(tick["move"], "air");
    EXPECT_EQ(tick["vel"][1], 400);
    EXPECT_EQ(tick["ammo"], 48);
    EXPECT_EQ(tick["events"][0]["type"], "jump");
    EXPECT_EQ(tick["marked"], tick["others"][0]["id"]);
    EXPECT_EQ(tick["others"][0]["name"], "guard");
}

TEST(CommandLine, ABadFileExitsWithOneAndAWrongCallWithTwo) {
    const Sandbox here;
    for (const auto& [arguments, status, message] : std::initializer_list<std::tuple<std::string, int, std::string>>{
             {"", 1, "These commands need none: list, check, sim, shot"},
             {"sim gaet", 1, "unknown level 'gaet'; the nearest is 'gate'"},
             {"sim gate --body masn", 1, "the nearest is 'mason'"},
             {"sim gate --inputs absent", 1, "absent: cannot read"},
             {"sim gate --mod absent", 1, "absent: no such folder"},
             {"sim gate --ticks 9 --trace /dev/full", 1, "/dev/full: cannot write"},
             {"sim", 2, "LEVEL is required"},
             {"sim gate --ticks -4", 2, "--ticks"},
             {"shot gate --size big -o a.png", 2, "takes WxH"},
             {"list guns", 2, "levels"},
             {"dance", 2, "dance"}}) {
        const Sandbox::Ran ran = here.shell("kheper " + arguments);
        EXPECT_EQ(ran.status, status) << arguments;
        EXPECT_THAT(ran.err, HasSubstr(message));
        EXPECT_EQ(ran.out, "");
    }
}

} // namespace kheper
