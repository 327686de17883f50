#include "replay/run_file.hpp"
#include "replay/script.hpp"
#include "replay/verify.hpp"
#include "sim/step.hpp"
#include "support/fights.hpp"
#include "support/pinned_fight.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

std::string course(std::string_view floor = "sandstone", std::string_view more = "") {
    return map_of(wide_floor(floor),
                  entity("trigger_checkpoint", "", block({400, -500, 0}, {416, 500, 200})) +
                      standing("body_medjay", {900, 100, 0}, "angle=180") + dummy("medjay", {600, -600, 0}) +
                      entity("trigger_finish", "", block({1800, -900, 0}, {1816, 900, 200})) + std::string(more));
}

constexpr auto course_inputs =
    "130 forward; 1 forward jump; 40 forward; 40 hack yaw=-86 pitch=-6; 60 fire yaw=180; 900 forward yaw=0";

Run course_run() {
    Session session(config_of(course()));
    return play(session, course_inputs).run();
}

/// What `verify` says of the run once its JSON has been edited.
std::string verdict_after(const std::function<void(nlohmann::json&)>& edit) {
    nlohmann::json json = nlohmann::json::parse(run_text(course_run()));
    edit(json);
    Session session(config_of(course()));
    const Result<Run> run = catching([&] { return run_from_text(json.dump(), "a.krun"); });
    return run ? verify(*run, session).cause : run.error().text();
}

std::uint64_t rules_with(std::string_view file, std::string_view text) {
    const Sandbox mod;
    mod.write(file, text);
    return config_of(course(), "", mod.defs()).fingerprint.rules;
}

} // namespace

TEST(Runs, ComeBackFromTheirFileWholeAndVerify) {
    const kheper::Run run = course_run();
    ASSERT_EQ(run.outcome, Outcome::finished);
    EXPECT_THAT(run.recording.track.bodies, testing::ElementsAre("vessel", "medjay"));
    const kheper::Run read = run_from_text(run_text(run), "a.krun");
    EXPECT_EQ(read.recording.commands, run.recording.commands);
    EXPECT_EQ(read.recording.track, run.recording.track);
    EXPECT_EQ(run_text(read), run_text(run));
    EXPECT_EQ(verdict_after([](nlohmann::json&) {}), "");
}

TEST(Runs, AnyCommandsSurviveBeingWrittenAsAScript) {
    Random random{3};
    std::vector<Command> commands(4000);
    for (Command& command : commands) {
        command.buttons.bits = static_cast<std::uint16_t>(random.below(1 << button_count));
        command.set_stick(random.chance(0.5) ? random.in_disc() : glm::round(random.in_disc()));
        command.set_aim(
            {random.chance(0.2) ? random.between(179.99, 180.01) : random.between(-400, 400), random.between(-99, 99)});
    }
    const Script script = or_throw(parse_script(fmt::format("{}", fmt::join(script_lines(commands), "\n")), "s"));
    for (Ticks tick = 0; tick < std::ssize(commands); ++tick) {
        ASSERT_EQ(script.command_at(tick, {}), commands[tick]) << tick;
    }
}

TEST(Runs, AnyChangeToWhatOneClaimsFailsVerification) {
    using Json = nlohmann::json;
    EXPECT_THAT(verdict_after([](Json& run) { run["inputs"][1] = "1 forward dash"; }),
                HasSubstr("second 2 (ticks 121 to 240) is the first"));
    // A full gun does not reload, so this changes no state at all.
    EXPECT_THAT(verdict_after([](Json& run) { run["inputs"][0] = "9 forward reload yaw=0 pitch=0\n121 forward"; }),
                HasSubstr("second 1 "));
    EXPECT_THAT(verdict_after([](Json& run) { run["inputs"].push_back("5"); }),
                HasSubstr("go on after the level ends"));
    EXPECT_THAT(verdict_after([](Json& run) { run["inputs"].erase(run["inputs"].size() - 1); }),
                HasSubstr("first that differs"));
    EXPECT_THAT(verdict_after([](Json& run) { run["time"] = 1.5; }), HasSubstr("1.500 s, but its commands take"));
    EXPECT_THAT(verdict_after([](Json& run) { run["ticks"] = 180; }), HasSubstr("it claims 180 ticks"));
    EXPECT_THAT(verdict_after([](Json& run) { run["deaths"] = 2; }), HasSubstr("with 2 deaths"));
    EXPECT_THAT(verdict_after([](Json& run) { run["splits"][0][1] = 50; }), HasSubstr("splits"));
    EXPECT_THAT(verdict_after([](Json& run) { run["poses"][45][1] = 7; }),
                HasSubstr("second 3 (ticks 241 to 360) is the first that differs: its poses"));
    EXPECT_THAT(verdict_after([](Json& run) { run["poses"][45][6] = "ammit"; }), HasSubstr("its poses"));
    EXPECT_THAT(verdict_after([](Json& run) { run["hashes"] = Json::array(); }), HasSubstr("second 1 "));
}

TEST(Runs, OneFromOtherRulesOrOtherMeshesSaysSo) {
    using Json = nlohmann::json;
    EXPECT_THAT(verdict_after([](Json& run) { run["fingerprint"] = "0123456789abcdef"; }),
                HasSubstr("under other rules"));
    EXPECT_THAT(verdict_after([](Json& run) { run["navigation"] = "0123456789abcdef"; }), HasSubstr("navigation hash"));
    EXPECT_THAT(verdict_after([](Json& run) { run["navigation"] = run["hashes"][2] = "0123456789abcdef"; }),
                HasSubstr("does not verify: second 3"));
}

TEST(Runs, ABrokenFileNamesTheCause) {
    using Json = nlohmann::json;
    const std::string text = run_text(course_run());
    for (std::size_t length = 0; length + 1 < text.size(); length += 7) {
        ASSERT_THAT(catching([&] { return run_from_text(text.substr(0, length), "a.krun"); }).error().cause,
                    HasSubstr("cut short"))
            << length;
    }
    EXPECT_THAT(catching([] { return run_from_text("\n60 forward", "a.krun"); }).error().text(),
                HasSubstr("a.krun:2: is not a run"));
    EXPECT_THAT(verdict_after([](Json& run) { run = Json::array(); }), HasSubstr("'version' is missing"));
    EXPECT_THAT(verdict_after([](Json& run) { run["version"] = run_format_version + 1; }),
                HasSubstr("from a newer Kheper"));
    EXPECT_THAT(verdict_after([](Json& run) { run["level"] = "../../secret"; }),
                HasSubstr("'level' needs a name, not a path"));
    EXPECT_THAT(verdict_after([](Json& run) { run["inputs"][2] = "4 jmup"; }),
                HasSubstr("item 3 of 'inputs' is wrong: unknown input 'jmup'"));
    EXPECT_THAT(verdict_after([](Json& run) { run["poses"][3][0] = 0; }),
                HasSubstr("item 4 of 'poses' needs a whole number from 13"));
    EXPECT_THAT(verdict_after([](Json& run) { run["ticks"] = "9"; }), HasSubstr("'ticks' needs a whole number"));
}

// This sample stays for good, beside one for each later format.
TEST(Runs, FormatOneOpensWholeAndRaces) {
    const kheper::Run run = read_run(source_folder() / "tests/samples/format-1.krun");
    EXPECT_EQ(run.level, "gate");
    EXPECT_EQ(run.outcome, Outcome::finished);
    EXPECT_EQ(run.ticks, 2899);
    EXPECT_EQ(run.recording.commands.size(), 2899);
    EXPECT_EQ(run.recording.hashes.size(), 25);
    EXPECT_EQ(run.splits.size(), 4);
    EXPECT_THAT(run.marks, testing::ElementsAre("script"));
    EXPECT_EQ(run.recording.track.pose_at(0).feet, Vec3(0, -256, 0));
    EXPECT_EQ(run.recording.track.pose_at(2800).body, "medjay");
}

TEST(Fingerprints, IgnoreWhatCannotChangeARun) {
    const kheper::Run run = course_run();
    const std::string dressed =
        "// A note\n" + course("basalt", standing("light", {0, 0, 99}) + standing("info_route", {99, 0, 0}) +
                                             entity("func_illusionary", "", block({0, 0, 0}, {9, 9, 9})));
    Session session(config_of(dressed));
    EXPECT_EQ(verify(run, session).cause, "");
    EXPECT_EQ(rules_with("guns/rifle.toml", "extends = 'rifle'\ntitle = 'Carbine'\nlook.kick = 3"),
              run.fingerprint.rules);
    EXPECT_EQ(rules_with("bodies/medjay.toml", "extends = 'medjay'\nmodel = 'other'"), run.fingerprint.rules);
    EXPECT_EQ(rules_with("bodies/ammit.toml", "extends = 'ammit'\nhealth = 5"), run.fingerprint.rules);
    EXPECT_EQ(rules_with("bodies/aardvark.toml", "extends = 'medjay'"), run.fingerprint.rules);
}

TEST(Fingerprints, LeaveOutAMoveThatIsOffAndTheRulesOfWavesInARace) {
    const std::uint64_t rules = config_of(course()).fingerprint.rules;
    EXPECT_EQ(rules_with("bodies/vessel.toml", "extends = 'vessel'\nflight.speed = 99"), rules);
    EXPECT_NE(rules_with("bodies/vessel.toml", "extends = 'vessel'\nflight.enabled = true"), rules);
    EXPECT_NE(rules_with("bodies/vessel.toml", "extends = 'vessel'\ndash.enabled = false"), rules);
    EXPECT_EQ(rules_with("modes/descent.toml", "extends = 'descent'\nscore.air = 3\norder = 7"), rules);
    EXPECT_NE(rules_with("modes/descent.toml", "extends = 'descent'\nhack = false"), rules);
}

TEST(Runs, NeedNoPosesFromTheSecondFormatOn) {
    kheper::Run run = course_run();
    EXPECT_THAT(run_text(run), HasSubstr(R"("version": 1)"));
    run.recording.track = {};
    EXPECT_THAT(run_text(run), testing::AllOf(HasSubstr(R"("version": 2)"), testing::Not(HasSubstr("poses"))));
    Session session(config_of(course()));
    EXPECT_EQ(verify(run_from_text(run_text(run), "a.krun"), session).cause, "");
    EXPECT_THAT(verdict_after([](nlohmann::json& json) { json.erase("poses"); }), HasSubstr("'poses' is missing"));
}

TEST(Runs, TheSecondFormatOpensWhole) {
    const kheper::Run run = read_run(source_folder() / "tests/samples/format-2.krun");
    EXPECT_EQ(run.recording.heroes, 2);
    EXPECT_EQ(run.recording.length(), 150);
    EXPECT_EQ(run.recording.commands_of(0).front().ahead, 100);
    EXPECT_TRUE(run.recording.commands_of(1).back().buttons.has(Button::jump));
    EXPECT_EQ(run_text(run), or_throw(read_file(source_folder() / "tests/samples/format-2.krun", 1)));
}

TEST(Fingerprints, ChangeWithAllThatCan) {
    const std::uint64_t rules = config_of(course()).fingerprint.rules;
    EXPECT_NE(config_of(course("ice")).fingerprint.rules, rules);
    EXPECT_NE(config_of(course(), "mason").fingerprint.rules, rules);
    EXPECT_NE(config_of(course("sandstone", standing("prop_urn", {0, 99, 0}))).fingerprint.rules, rules);
    EXPECT_NE(config_of(course("sandstone", entity("func_wall", "", block({99, 0, 0}, {109, 9, 9})))).fingerprint.rules,
              rules);
    EXPECT_NE(rules_with("bodies/vessel.toml", "extends = 'vessel'\njump.height = 57"), rules);
    EXPECT_NE(rules_with("guns/rifle.toml", "extends = 'rifle'\neffects = [{ kind = 'damage', amount = 1 }]"), rules);
    EXPECT_NE(rules_with("forces/blast.toml", "extends = 'blast'\nduration = 9"), rules);
    EXPECT_NE(rules_with("brains/guard.toml", "extends = 'guard'\nslow_beat = 9"), rules);
    EXPECT_NE(rules_with("rules/game.toml", "extends = 'game'\nhack.range = 99"), rules);
}

TEST(Ghosts, PassThroughEveryTickOfTheRunButNotAlongATeleport) {
    Session session(
        config_of(map_of(wide_floor(), entity("trigger_teleport", "target=far", block({600, -99, 0}, {616, 99, 200})) +
                                           standing("info_null", {0, 5000, 0}, "targetname=far"))));
    std::vector<Vec3> truth{Vec3{}};
    while (session.clock() < 400) {
        truth.push_back(play(session, "1 forward jump").player_body().motion.position);
    }
    const Track track = session.run().recording.track;
    for (Ticks clock = 0; clock <= 400; ++clock) {
        ASSERT_LT(distance(track.pose_at(clock).feet, truth[clock]), 21) << clock;
    }
    EXPECT_NEAR(track.pose_at(60.5).feet.x, (truth[60].x + truth[61].x) / 2, 0.5);
    EXPECT_EQ(track.pose_at(9999).feet, track.pose_at(400).feet);
}

TEST(Rewind, LeavesNoTraceOfWhatWasUndone) {
    Session straight(config_of(course()));
    const kheper::Run run = play(straight, course_inputs).run();
    Session wound(straight.config());
    Random random{9};
    while (!wound.is_over()) {
        const Ticks from = wound.clock();
        play(wound, fmt::format("{} back hack fire jump yaw=14; 1 retry", random.below(300))).rewind_to(from);
        for (Ticks more = random.below(70); more > 0 && !wound.is_over(); --more) {
            wound.advance(run.recording.commands[wound.clock()]);
        }
    }
    EXPECT_EQ(run_text(wound.run()), run_text(run));
}

TEST(Rewind, ReachesAnyTickOfALongRunFromAFixedNumberOfSnapshots) {
    Session session(config_of(map_of(wide_floor())));
    const std::uint64_t early = hash_of(play(session, "7777 right jump").attempt());
    const std::size_t snapshots = session.timeline().keyframes.count();
    EXPECT_EQ(play(session, "200000 jump").timeline().keyframes.count(), snapshots);
    session.rewind_to(7777);
    EXPECT_EQ(hash_of(session.attempt()), early);
}

TEST(Rewind, ASavedStateOutlastsARestartAndStillVerifies) {
    Session session(config_of(course()));
    const Timeline saved = play(session, "150 forward").timeline();
    session.restart();
    play(session, "500 back").load(saved);
    const kheper::Run run = play(session, "900 forward").run();
    EXPECT_EQ(run.outcome, Outcome::finished);
    EXPECT_EQ(verify(run, session).cause, "");
}

TEST(Splits, AreTakenAtTheCrossingAndKnownByCheckpoint) {
    const auto gate_at = [](double x, double y) {
        return entity("trigger_checkpoint", "", block({x, y - 64, 0}, {x + 8, y + 64, 200}));
    };
    Session session(config_of(map_of(wide_floor(), gate_at(100, 900) + gate_at(100, 0) + gate_at(140, 0))));
    play(session, "20 forward; 1 forward jump; 40 forward");
    ASSERT_FALSE(session.player_body().motion.grounded);
    const kheper::Run run = play(session, "1 retry; 200 forward").run();
    EXPECT_EQ(run.splits.size(), 2);
    EXPECT_EQ(run.split_at(3), std::nullopt) << "they are numbered by distance from the start";
    EXPECT_EQ(run.split_at(2).value_or(0) - run.split_at(1).value_or(0), 12);
}

TEST(Difficulty, ScalesEnemiesHarmAndReactionButNotTheLevelsHarm) {
    const auto first_wound = [](const std::string& map, const std::string& difficulty) {
        const SessionConfig usual = config_of(map);
        Session session(SessionConfig(usual.level, usual.defs, {.difficulty = difficulty}));
        while (session.player_body().health == 100 && session.clock() < 2000) {
            session.advance({});
        }
        return std::pair(session.clock(), 100 - session.player_body().health);
    };
    const std::string guarded = map_of(wide_floor(), standing("body_medjay", {300, 0, 0}, "angle=180"));
    EXPECT_GT(first_wound(guarded, "easy").first, first_wound(guarded, "normal").first);
    EXPECT_LT(first_wound(guarded, "hard").first, first_wound(guarded, "normal").first);
    EXPECT_EQ(first_wound(guarded, "easy").second, first_wound(guarded, "normal").second / 2);
    const std::string hurting = map_of(wide_floor(), entity("trigger_hurt", "dmg=10", block({-9, -9, 0}, {9, 9, 9})));
    EXPECT_EQ(first_wound(hurting, "hard").second, 10);
}

TEST(Determinism, ALongFightEndsInItsPinnedHash) {
    PinnedFight fight = play_pinned_fight();
    for (const Type type :
         {Type::hack, Type::death, Type::blast, Type::melee, Type::wind_up, Type::respawn, Type::surge, Type::stagger,
          Type::ward_break, Type::burst, Type::chain, Type::commit, Type::feat}) {
        EXPECT_GE(fight.events[type], 5) << name_of(type);
    }
    EXPECT_EQ(fight.ending, pinned_ending);
}

} // namespace kheper
