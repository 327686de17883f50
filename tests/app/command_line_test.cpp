#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <nlohmann/json.hpp>

namespace kheper {

using nlohmann::json;

TEST(CommandLine, ListsLevelsAndBodiesWithThoseOfAMod) {
    const Sandbox here;
    here.write("mod/bodies/zealot.toml", "extends = 'medjay'");
    here.write("mod/levels/zone.map", map_of(wide_floor()));
    const json levels = json::parse(here.shell("kheper list levels --json --mod mod").out);
    EXPECT_EQ(levels.front()["name"], "arena");
    EXPECT_EQ(levels.back(),
              json::parse(R"({"name": "zone", "title": "zone", "mode": "descent", "author_run": null, "pacer": null,
                              "best": null, "older_best": null})"));
    EXPECT_EQ(json::parse(here.shell("kheper --mod mod list bodies --json").out).back()["name"], "zealot");
}

TEST(CommandLine, ListsTheBestUnderTheRulesInForceAndThePacer) {
    const Sandbox here;
    here.write("in.txt", "999 forward");
    here.write("saves/kheper/mods/mine/levels/zone.map", sprint_map());
    here.write("saves/kheper/mods/mine/runs/pacers/zone.krun", "");
    here.write("fast/bodies/vessel.toml", "extends = 'vessel'\nrun.speed = 1200");
    const auto finish = [&](const std::string& mods) {
        ASSERT_EQ(here.shell("kheper sim zone --inputs in.txt --record a.krun " + mods).status, 0);
        json run = json::parse(here.read("a.krun"));
        run["marks"].clear();
        here.write("saves/kheper/runs/zone/best-vessel-normal-1-" + run["fingerprint"].get<std::string>() + ".krun",
                   run.dump());
    };
    const auto listed = [&](const std::string& mods) {
        return json::parse(here.shell("kheper list levels --json " + mods).out).back();
    };
    finish("");
    const double time = json::parse(here.read("a.krun"))["time"];
    finish("--mod fast");
    const auto stored = here.read_all("saves");
    EXPECT_EQ(listed("")["best"], time);
    EXPECT_LT(listed("--mod fast")["best"], 0.6);
    EXPECT_THAT(listed("")["pacer"].get<std::string>(), testing::EndsWith("mine/runs/pacers/zone.krun"));
    EXPECT_EQ(here.read_all("saves"), stored);

    here.write("saves/kheper/mods/mine/bodies/vessel.toml", "extends = 'vessel'\nrun.speed = 300");
    EXPECT_EQ(listed("")["best"], nullptr);
    EXPECT_EQ(listed("")["older_best"], time);
}

TEST(CommandLine, ARunsLabelsAreVerifiedAndTheVerdictNamesItsMods) {
    const Sandbox here;
    here.write("in.txt", "999 forward");
    here.write("a.map", sprint_map());
    here.write("skin/materials/moss.toml", "extends = 'sandstone'");
    here.write("fast/levels/b.map", sprint_map());
    here.write("fast/bodies/vessel.toml", "extends = 'vessel'\nrun.speed = 1200");
    ASSERT_EQ(here.shell("mkdir fast/runs && kheper sim a.map --inputs in.txt --record a.krun && "
                         "kheper sim fast/levels/b.map --inputs in.txt --record fast/runs/b.krun")
                  .status,
              0);
    EXPECT_THAT(here.shell("kheper verify fast/runs/b.krun").err, HasSubstr("verified with mods: fast"));
    EXPECT_EQ(here.shell("kheper verify a.krun --mod skin").status, 0);
    const Sandbox::Ran skinned =
        here.shell("kheper sim a.map --mod skin --ticks 9 --record s.krun && kheper verify s.krun");
    EXPECT_EQ(skinned.status, 0);
    EXPECT_THAT(skinned.err, HasSubstr("verified without 'skin'"));
    for (const auto& [file, key, value, cause] :
         std::initializer_list<std::tuple<Path, std::string, json, std::string>>{
             {"a.krun", "difficulty", "nightmare", "'nightmare'"},
             {"a.krun", "difficulty", "hard", "other rules"},
             {"a.krun", "body", "snail", "'snail'"},
             {"a.krun", "seed", 2, "does not verify"},
             {"a.krun", "mods", json::array({"hardcore"}), "--mod hardcore"},
             {"s.krun", "mods", json::array({"hardcore"}), "--mod hardcore"},
             {"fast/runs/b.krun", "mods", json::array(), "checked with --mod fast"}}) {
        json run = json::parse(here.read(file));
        run[key] = value;
        const Path edited = Path(file).replace_filename("edited.krun");
        here.write(edited, run.dump());
        const Sandbox::Ran ran = here.shell("kheper verify " + edited.string());
        EXPECT_EQ(ran.status, 1) << key;
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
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
    EXPECT_THAT(reports[2]["errors"][0].get<std::string>(), HasSubstr("lost.toml: is not read"));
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
    EXPECT_EQ(tick["vel"][1], shipped_body("vessel").moves.run.speed);
    EXPECT_EQ(tick["ammo"], 48);
    EXPECT_EQ(tick["events"][0]["type"], "jump");
    EXPECT_EQ(tick["marked"], tick["others"][0]["id"]);
    EXPECT_EQ(tick["others"][0]["name"], "guard");
}

TEST(CommandLine, ARunBecomesAScriptAndComesBackTheSame) {
    const Sandbox here;
    here.write("a.map", map_of(wide_floor(), entity("trigger_finish", "", block({900, -99, 0}, {916, 99, 99}))));
    const Sandbox::Ran solved =
        here.shell("kheper solve a.map --body jackal --without dash,pound --ticks 50000 -o a.krun");
    EXPECT_EQ(json::parse(solved.out)["outcome"], "finished");
    EXPECT_EQ(here.shell("kheper verify a.krun --script in.txt").out, solved.out);
    EXPECT_EQ(here.shell("mkdir far && kheper sim a.map --body jackal --inputs in.txt --record far/b.krun").out,
              solved.out);
    EXPECT_EQ(json::parse(here.read("far/b.krun"))["hashes"], json::parse(here.read("a.krun"))["hashes"]);
    EXPECT_THAT(here.shell("kheper verify far/b.krun").err, HasSubstr("Give the map with --level"));
    EXPECT_EQ(here.shell("kheper verify far/b.krun --level a.map").status, 0);
}

TEST(CommandLine, AFailedSearchSaysSoAndDrawsWhereItWent) {
    const Sandbox here;
    here.write("a.map", map_of(wide_floor(), entity("trigger_finish", "", block({0, 0, 3000}, {64, 64, 3064}))));
    const Sandbox::Ran ran = here.shell("kheper solve a.map --ticks 20000 -o a.krun");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err,
                testing::AllOf(HasSubstr("no route found"), HasSubstr("It got as far as"), HasSubstr("a.png")));
    EXPECT_THAT(here.read("a.png"), testing::StartsWith("\x89PNG"));
    EXPECT_FALSE(std::filesystem::exists(here.path() / "a.krun"));
}

TEST(CommandLine, AuthorRemakesOnlyTheStaleRunsOfAMod) {
    const Sandbox here;
    here.write("mod/levels/zone.map",
               map_of(wide_floor(), entity("trigger_finish", "", block({400, -99, 0}, {416, 99, 99}))));
    here.write("mod/levels/endless.map", map_of(wide_floor()));
    const std::string author = "kheper author --mod mod --ticks 20000";
    EXPECT_THAT(here.shell(author).out, testing::StartsWith("mod/runs/zone.krun: 0:00."));
    EXPECT_EQ(here.shell(author).out, "");
    EXPECT_EQ(json::parse(here.shell("kheper list levels --json --mod mod").out).back()["author_run"],
              "mod/runs/zone.krun");
    here.write("mod/bodies/vessel.toml", "extends = 'vessel'\nrun.speed = 300");
    EXPECT_THAT(here.shell("kheper verify mod/runs/zone.krun --mod mod").err, HasSubstr("under other rules"));
    EXPECT_THAT(here.shell(author).out, HasSubstr("zone.krun"));
    EXPECT_EQ(here.shell("kheper verify mod/runs/zone.krun --mod mod").status, 0);
}

TEST(CommandLine, ABadFileExitsWithOneAndAWrongCallWithTwo) {
    const Sandbox here;
    here.write("saves/kheper/mods/storm/levels/squall.map", "");
    for (const auto& [arguments, status, message] : std::initializer_list<std::tuple<std::string, int, std::string>>{
             {"", 1, "These commands need none: list, check, sim, shot"},
             {"sim gaet", 1, "unknown level 'gaet'; the nearest is 'gate'"},
             {"sim gate --body masn", 1, "the nearest is 'mason'"},
             {"sim gate --inputs absent", 1, "absent: cannot read"},
             {"sim gate --mod absent", 1, "absent: no such folder"},
             {"sim gate --mod Storm", 1, "the nearest is 'storm'"},
             {"check Storm 1>&2", 1, "the nearest is 'storm'"},
             {"sim gate --ticks 9 --trace /dev/full", 1, "/dev/full: cannot write"},
             {"sim gate --difficulty hrad", 1, "the nearest is 'hard'"},
             {"verify absent.krun", 1, "absent.krun: cannot read"},
             {"solve gate -o no/a.krun", 1, "no such folder"},
             {"solve gate --without dash,wallrum -o a.krun", 2, "the nearest is 'wallrun'"},
             {"solve gate --seconds 1 --ticks 1 -o a.krun", 2, "excludes"},
             {"solve gate -o my.MAP", 2, "will not write over a .map"},
             {"verify a.krun --script a.krun", 2, "will not write over a .krun"},
             {"shot gate --set quality=ultra -o a.png", 1, "'quality' must be one of"},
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
