// No output takes the place of somebody's work.
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

class Outputs : public testing::Test {
protected:
    Outputs() {
        here.write("work/a.map", sprint_map());
        here.write("work/no_extension", sprint_map());
        here.write("work/a.txt", "999 forward");
        here.write("work/old.jsonl", "an old trace");
        here.write("work/mod/materials/moss.png", "a picture");
        here.write("work/backup/progress", R"({"version": 1, "finished": [], "journey": null, "best_journeys": {}})");
        here.write("saves/kheper/runs/gate/best.krun", "a best");
        here.write("config/kheper/settings.toml", "volume = 1");
        EXPECT_EQ(run("ln -s a.map link && ln -s new.map dangling && ln -s ../saves saves && ln a.txt same.txt && "
                      "ln -s ../../work/backup/progress ../saves/kheper/progress.json && "
                      "kheper sim a.map --inputs a.txt --record a.krun")
                      .status,
                  0);
    }

    [[nodiscard]] Sandbox::Ran run(const std::string& command) const { return here.shell("cd work && " + command); }
    [[nodiscard]] auto everything() const {
        return std::array{here.read_all("work"), here.read_all("saves"), here.read_all("config")};
    }

    Sandbox here;
};

} // namespace

TEST_F(Outputs, NoneIsAnInputALevelADefinitionOrStoredData) {
    const auto before = everything();
    for (const std::string command :
         {"sim a.map --inputs a.txt --record", "sim a.map --inputs a.txt --trace", "solve a.map --ticks 9999 -o",
          "shot a.map -o", "play a.map --trace", "edit a.map --trace", "verify a.krun --script", "watch a.krun --wav",
          "watch a.krun --trace", "trial a.map --route main -o", "balance arena -o"}) {
        for (const char* output : {"a.map", "link", "dangling", "mod/materials/moss.png", "mod/bodies/new.toml",
                                   "saves/kheper/runs/gate/best.krun", "../saves/kheper/runs/gate/planted.krun",
                                   "../saves/kheper/progress.json", "backup/progress", "../config/kheper/notes"}) {
            const Sandbox::Ran ran = run("kheper --mod mod " + command + " " + output);
            EXPECT_EQ(ran.status, 2) << command << " " << output;
            EXPECT_THAT(ran.err, HasSubstr("will not write over"));
        }
    }
    for (const std::string command :
         {"sim a.map --inputs a.txt --record a.txt", "sim a.map --inputs a.txt --trace ./same.txt",
          "sim no_extension --trace no_extension", "shot a.map --inputs a.txt -o a.txt",
          "sim a.map --trace both --record both", "verify a.krun --level no_extension --script no_extension"}) {
        EXPECT_EQ(run("kheper " + command).status, 2) << command;
    }
    EXPECT_EQ(run("kheper shot a.map -o mod/materials/moss.png").status, 2) << "of a mod that is not loaded";
    EXPECT_EQ(run("kheper sim a.map --trace a.inputs").status, 2);
    EXPECT_EQ(run("kheper trenchbroom saves/kheper/runs").status, 1);
    EXPECT_EQ(run("mkdir ../editor && ln -s ../work/a.map ../editor/Kheper.fgd && kheper trenchbroom ../editor").status,
              1);
    EXPECT_EQ(everything(), before);
}

TEST_F(Outputs, NoneIsTouchedBeforeTheInputsHaveLoaded) {
    const auto before = everything();
    for (const std::string command :
         {"play nosuchlevel --trace", "play a.map --ghost absent --trace", "play a.map --trace", "watch absent --trace",
          "sim a.map --inputs absent --trace", "sim a.map --body nobody --record"}) {
        EXPECT_EQ(run("kheper " + command + " old.jsonl").status, 1) << command;
    }
    EXPECT_EQ(everything(), before);
}

TEST_F(Outputs, ANameThatTheGameMakesUpIsAFreeOne) {
    here.write("work/shut.map",
               map_of(wide_floor(), entity("trigger_finish", "", block({0, 0, 3000}, {64, 64, 3064}))));
    here.write("work/shut.png", "a holiday");
    EXPECT_THAT(run("kheper solve shut.map --ticks 9999 -o shut.krun").err, HasSubstr("shut-2.png shows"));
    EXPECT_EQ(here.read("work/shut.png"), "a holiday");
}

TEST_F(Outputs, ALinkStaysALinkAndTheFileKeepsItsPermissions) {
    EXPECT_EQ(
        run("chmod 600 old.jsonl && ln -s old.jsonl to_old && kheper sim a.map --ticks 1 --record to_old >/dev/null && "
            "readlink to_old && stat -c %a old.jsonl")
            .out,
        "old.jsonl\n600\n");
    EXPECT_THAT(here.read("work/old.jsonl"), HasSubstr("fingerprint"));
    EXPECT_THAT(run("kheper sim a.map --ticks 1 --record /dev/stdout | cat").out, HasSubstr("fingerprint"));
}

TEST_F(Outputs, AnotherGamesEditorConfigurationIsLeftAlone) {
    here.write("work/Quake/GameConfig.cfg", R"({"name": "Quake"})");
    EXPECT_THAT(run("kheper trenchbroom Quake").err, HasSubstr("another game's"));
    EXPECT_EQ(here.read_all("work/Quake").size(), 1);
}

} // namespace kheper
