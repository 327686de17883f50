#include "sim/combat/health.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

/// A door at x = 100, the trigger at 300 and a spawner at 700.
Scenario in_wave_room(std::string_view door_keys = "") {
    const Sandbox mod;
    mod.write(
        "waves/two.toml",
        "warning = 1\nwaves = [{ bodies = [{ body = 'mason', count = 3 }] }, { bodies = [{ body = 'priest' }] }]");
    return Scenario(map_of(block({-999, -999, -64}, {999, 999, 0}),
                           entity("func_door", "targetname=d; angle=-1; speed=900;" + std::string(door_keys),
                                  block({100, -99, 0}, {116, 99, 128})) +
                               entity("trigger_wave", "wave=two; spawners=s; lock=d; target=bell",
                                      block({300, -99, 0}, {316, 99, 99})) +
                               entity("trigger_relay", "targetname=bell; message=rung") +
                               standing("info_spawner", {700, 0, 0}, "targetname=s")),
                    "", mod.defs());
}

void kill_foes(Scenario& scenario) {
    for (Body& body : scenario.world().bodies) {
        if (body.team == Team::enemies) {
            kill(scenario.sim(), body, BodyId::none);
        }
    }
}

} // namespace

TEST(Waves, ARoomLocksSendsItsWavesInTurnAndThenOpensAndFires) {
    for (const char* door : {"", "spawnflags=1"}) {
        Scenario scenario = in_wave_room(door);
        scenario.player().health = 1e6;
        scenario.run_until("forward", Type::wave);
        EXPECT_EQ(scenario.run("110").world().bodies.size(), 1) << "they are announced first";
        EXPECT_EQ(scenario.run("15").world().bodies.size(), 4);
        EXPECT_GT(scenario.run("200 back").feet().x, 116);
        kill_foes(scenario);
        EXPECT_EQ(scenario.run("130").world().bodies.size(), 2);
        kill_foes(scenario);
        EXPECT_EQ(scenario.run("5").count(Type::message), 1);
        EXPECT_LT(scenario.run("90 back").feet().x, 50);
    }
}

TEST(Waves, NobodyArrivesInsideAnotherAndAllKnowWhereYouAre) {
    Scenario scenario = in_wave_room();
    scenario.run_until("forward", Type::wave).place({700, 0, 0}).run_until("", Type::form);
    for (const Body& one : scenario.world().bodies) {
        EXPECT_TRUE(one.id == scenario.player().id || one.mind.foe == scenario.player().id);
        EXPECT_LT(one.motion.position.z, 18);
        for (const Body& other : scenario.world().bodies) {
            EXPECT_TRUE(one.id == other.id ||
                        !box_of(one, *scenario.defs).grown(-0.1).touches(box_of(other, *scenario.defs)));
        }
    }
}

TEST(Waves, APlayerWhoGotOutAsTheDoorShutCanGetBackIn) {
    Scenario scenario = in_wave_room();
    scenario.player().health = 1e6;
    scenario.run_until("forward", Type::wave).place({-400, 0, 0}).run("60");
    EXPECT_EQ(scenario.world().machines[0].offset, Vec3(0, 0, 0));
    EXPECT_GT(scenario.run("200 forward").feet().x, 132);
    EXPECT_GT(scenario.run("60; 200 back").feet().x, 116);
}

TEST(Waves, HackingTheLastOneClearsTheRoom) {
    Scenario scenario = in_wave_room();
    scenario.run_until("forward", Type::wave).run_until("", Type::form);
    kill_foes(scenario);
    scenario.run("").run_until("", Type::form).run("40 hack");
    EXPECT_EQ(scenario.body_name(), "priest");
    EXPECT_EQ(scenario.count(Type::cleared), 1);
}

} // namespace kheper
