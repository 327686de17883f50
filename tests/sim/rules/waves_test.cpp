#include "sim/combat/health.hpp"
#include "support/sandbox.hpp"
#include "support/trial.hpp"

namespace kheper {
namespace {

/// A door at x = 100, the trigger at 300 and a spawner at 700.
Trial in_wave_room(std::string_view door_keys = "") {
    const Sandbox mod;
    mod.write(
        "waves/two.toml",
        "warning = 1\nwaves = [{ bodies = [{ body = 'mason', count = 3 }] }, { bodies = [{ body = 'priest' }] }]");
    return Trial(map_of(block({-999, -999, -64}, {999, 999, 0}),
                        entity("func_door", "targetname=d; angle=-1; speed=900;" + std::string(door_keys),
                               block({100, -99, 0}, {116, 99, 128})) +
                            entity("trigger_wave", "wave=two; spawners=s; lock=d; target=bell",
                                   block({300, -99, 0}, {316, 99, 99})) +
                            entity("trigger_relay", "targetname=bell; message=rung") +
                            standing("info_spawner", {700, 0, 0}, "targetname=s")),
                 "", mod.defs());
}

void kill_foes(Trial& trial) {
    for (Body& body : trial.world().bodies) {
        if (body.side == Side::enemy) {
            kill(trial.sim(), body, BodyId::none);
        }
    }
}

} // namespace

TEST(Waves, ARoomLocksSendsItsWavesInTurnAndThenOpensAndFires) {
    for (const char* door : {"", "spawnflags=1"}) {
        Trial trial = in_wave_room(door);
        trial.player().health = 1e6;
        trial.run_until("forward", Type::wave);
        EXPECT_EQ(trial.run("110").world().bodies.size(), 1) << "they are announced first";
        EXPECT_EQ(trial.run("15").world().bodies.size(), 4);
        EXPECT_GT(trial.run("200 back").feet().x, 116);
        kill_foes(trial);
        EXPECT_EQ(trial.run("130").world().bodies.size(), 2);
        kill_foes(trial);
        EXPECT_EQ(trial.run("5").count(Type::message), 1);
        EXPECT_LT(trial.run("90 back").feet().x, 50);
    }
}

TEST(Waves, NobodyArrivesInsideAnotherAndAllKnowWhereYouAre) {
    Trial trial = in_wave_room();
    trial.run_until("forward", Type::wave).place({700, 0, 0}).run_until("", Type::form);
    for (const Body& one : trial.world().bodies) {
        EXPECT_TRUE(one.id == trial.player().id || one.mind.foe == trial.player().id);
        EXPECT_LT(one.motion.position.z, 18);
        for (const Body& other : trial.world().bodies) {
            EXPECT_TRUE(one.id == other.id ||
                        !box_of(one, *trial.defs).grown(-0.1).touches(box_of(other, *trial.defs)));
        }
    }
}

TEST(Waves, APlayerWhoGotOutAsTheDoorShutCanGetBackIn) {
    Trial trial = in_wave_room();
    trial.player().health = 1e6;
    trial.run_until("forward", Type::wave).place({-400, 0, 0}).run("60");
    EXPECT_EQ(trial.world().machines[0].offset, Vec3(0, 0, 0));
    EXPECT_GT(trial.run("200 forward").feet().x, 132);
    EXPECT_GT(trial.run("60; 200 back").feet().x, 116);
}

TEST(Waves, HackingTheLastOneClearsTheRoom) {
    Trial trial = in_wave_room();
    trial.run_until("forward", Type::wave).run_until("", Type::form);
    kill_foes(trial);
    trial.run("").run_until("", Type::form).run("40 hack");
    EXPECT_EQ(trial.body_name(), "priest");
    EXPECT_EQ(trial.count(Type::cleared), 1);
}

} // namespace kheper
