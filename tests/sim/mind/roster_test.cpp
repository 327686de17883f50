#include "support/sandbox.hpp"
#include "support/trial.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string court() {
    return block({-1500, -1500, -64}, {1500, 1500, 0});
}

std::string aim_at(Trial& trial, const Body& body) {
    const Aim aim = aim_along(box_of(body, *trial.defs).centre() - eye_of(trial.player(), *trial.defs));
    return fmt::format("yaw={} pitch={}", aim.yaw, aim.pitch);
}

int count_of(Trial& trial, std::string_view body) {
    return static_cast<int>(
        std::ranges::count(trial.world().bodies, body, [&](const Body& b) { return (*trial.defs)[b.def].name; }));
}

} // namespace

TEST(Roster, EveryBodyCanBeHackedUsedToAttackAndLeftAgain) {
    for (const BodyDef& kind : shipped_defs()->shelf<BodyDef>().defs) {
        SCOPED_TRACE(kind.name);
        const bool is_armed = kind.gun || kind.melee;
        Trial trial(
            map_of(court(), dummy(kind.name, {400, 0, 0}) + dummy("ammit", {470 + kind.moves.size.width / 3, 0, 0})));
        trial.run_until("hack " + aim_at(trial, *trial.spawned(0)), Type::hack);
        ASSERT_EQ(trial.body_name(), kind.name);
        trial.run(fmt::format("30 {}; 50 fire; 100", aim_at(trial, *trial.spawned(1))));
        EXPECT_EQ(trial.spawned(1)->health < 300, is_armed);
        if (!kind.crumbles) {
            EXPECT_EQ(trial.run("130 hack yaw=180 pitch=0; 1").body_name(), "vessel");
        }
        trial.run_until("hack " + aim_at(trial, *trial.spawned(1)), Type::hack);
        EXPECT_EQ(trial.body_name(), "ammit");
    }
}

TEST(Roster, EveryEnemyHurtsAPlayerWhoStandsStillAndWarnsFirst) {
    for (const BodyDef& kind : shipped_enemies()) {
        SCOPED_TRACE(kind.name);
        Trial trial(map_of(court(), standing("body_" + kind.name, {500, 0, 0}, "angle=180")));
        EXPECT_EQ(trial.run_until("", Type::wind_up).count(Type::hurt), 0);
        EXPECT_GE(std::ssize(trial.run_until("", Type::hurt).motions), to_ticks(0.45));
        EXPECT_EQ(std::ranges::find(trial.events, Type::hurt, &Event::type)->body, trial.player().id);
    }
}

TEST(Roster, TheBombardierLeadsARunner) {
    Trial trial(map_of(block({-999, -3000, -64}, {999, 3000, 0}), standing("body_bombardier", {600, 0, 0}, "angle=200"),
                       {0, -500, 0}));
    EXPECT_GT(trial.run("480 move=-0.6,0").count(Type::hurt), 0);
}

TEST(Roster, ASphinxIsRootedAndItsHeadHasLimits) {
    Trial trial(map_of(court(), standing("body_sphinx", {500, 0, 0}, "angle=0")));
    trial.run("1 fire; 900");
    EXPECT_EQ(trial.spawned()->motion.position, Vec3(500, 0, 0));
    EXPECT_EQ(trial.spawned()->facing, 0);

    Trial within(map_of(court()), "sphinx");
    EXPECT_EQ(within.run("60 forward jump dash yaw=170 pitch=85").feet(), Vec3(0, 0, 0));
    EXPECT_EQ(aim_of(within.player()).yaw, 110);
    EXPECT_EQ(aim_of(within.player()).pitch, 60);
}

TEST(Roster, ASphinxThatFacedYouIsTakenFacingYourWay) {
    Trial trial(map_of(court(), dummy("sphinx", {500, 0, 0}, "angle=180")));
    EXPECT_EQ(aim_of(trial.run("40 hack").player()).yaw, 0);
}

TEST(Roster, AnIbisFliesUntilItsStaminaIsSpentAndThenGlidesDown) {
    Trial trial(map_of(court()), "ibis");
    EXPECT_GT(trial.run("240 jump").feet().z, 800);
    EXPECT_EQ(move_name(trial.motion()), "fly");
    EXPECT_GT(trial.run("300").feet().z, 800);
    trial.run_until("jump", Type::land);
    EXPECT_EQ(trial.motion().stamina.charges, 0);
}

TEST(Roster, AnAmmitsChargeScattersEnemies) {
    Trial trial(map_of(court(), dummy("medjay", {300, 50, 0}) + dummy("medjay", {400, -50, 0})), "ammit");
    EXPECT_GT(trial.run("1 ability; 150").feet().x, 500);
    EXPECT_GT(trial.spawned(0)->motion.position.y, 120);
    EXPECT_LT(trial.spawned(1)->motion.position.y, -120);
}

TEST(Roster, AScarabFitsADuct) {
    const std::string map = map_of(court() + block({100, -99, 22}, {300, 99, 99}));
    EXPECT_GT(Trial(map, "scarab").run("150 forward").feet().x, 320);
    EXPECT_LT(Trial(map, "jackal").run("150 forward slide").feet().x, 100);
}

TEST(Lector, TwoFireballsMergeIntoAStrongerOne) {
    Trial trial(map_of(court(), dummy("ammit", {1200, 0, 0})), "lector");
    EXPECT_EQ(trial.run("1 fire; 30").world().projectiles.size(), 2);
    EXPECT_EQ(trial.run_until("", Type::merge).world().projectiles.size(), 1);
    trial.run_until("", Type::hurt);
    EXPECT_LT(trial.spawned()->health, 300 - 2 * 20);
}

TEST(Lector, AFireballFollowsItsQuarryAndOneLedIntoAPillarIsGone) {
    for (const bool has_pillar : {false, true}) {
        Trial trial(map_of(court() + (has_pillar ? block({40, 150, 0}, {140, 600, 400}) : ""),
                           standing("body_lector", {1200, 0, 0}, "angle=180")));
        trial.spawned()->kit.ability2.cooldown = 9999;
        trial.run_until("", Type::fire).spawned()->mind.brain = {};
        trial.run("110 left; 600");
        EXPECT_TRUE(trial.world().projectiles.empty());
        EXPECT_EQ(trial.player().health == 100, has_pillar);
    }
}

TEST(Lector, BlinksToAVantageWhenYouCloseIn) {
    Trial trial(map_of(court() + block({600, 600, 0}, {800, 800, 200}),
                       standing("body_lector", {200, 0, 0}, "angle=180") + standing("info_vantage", {630, 630, 200})));
    trial.run_until("", Type::blink);
    EXPECT_LT(distance(trial.spawned()->motion.position, Vec3{630, 630, 200}), 1);
}

TEST(Lector, WithNoVantageNeverBlinksOffAnIsland) {
    Trial trial(map_of(block({-300, -300, -64}, {300, 300, 0}), standing("body_lector", {200, 0, 0}, "angle=180")));
    trial.player().timers.grace = 9999;
    trial.spawned()->kit.ability2.cooldown = 9999;
    EXPECT_GT(trial.run("900").count(Type::blink), 0);
    EXPECT_NE(trial.spawned(), nullptr);
}

TEST(Lector, SummonsThreeAtATimeAndAtMostSix) {
    Trial trial(map_of(court()), "lector");
    EXPECT_EQ(count_of(trial.run("1 ability2; 120"), "ibis"), 3);
    EXPECT_EQ(count_of(trial.run("1500; 1 ability2; 1500; 1 ability2; 120"), "ibis"), 6);
    EXPECT_EQ(trial.player().health, 150);
}

TEST(Lector, YourSummonsFightForYouAndAreFought) {
    Trial trial(map_of(court(), dummy("medjay", {500, 0, 0})), "lector");
    trial.run("1 ability2").run_until("", Type::hurt);
    EXPECT_LT(trial.spawned()->health, 80);
    EXPECT_EQ(trial.player().health, 150);

    trial.spawned()->mind.brain = (*trial.defs)[trial.spawned()->def].brain;
    trial.spawned()->health = 1e6;
    EXPECT_LT(count_of(trial.run("2400"), "ibis"), 3);
}

TEST(Monsters, BecomeTheNearestOfOurBodies) {
    Trial trial(map_of(court(), standing("monster_dog", {300, 0, 0}) + standing("monster_wizard", {400, 0, 0}) +
                                    standing("monster_unheard_of", {500, 0, 0}) +
                                    standing("monster_fish", {600, 0, 0}) +
                                    standing("monster_ogre", {700, 0, 0}, "spawnflags=768")));
    EXPECT_EQ(trial.world().bodies.size(), 4);
    for (const char* body : {"jackal", "ibis", "medjay"}) {
        EXPECT_EQ(count_of(trial, body), 1) << body;
    }
}

TEST(Brains, ANewKindOfEnemyIsOneFile) {
    const Sandbox mod;
    mod.write("brains/hopper.toml",
              "extends = 'guard'\n[states.alert]\nenter = [{ do = 'jump' }]\nexit = [{ do = 'dash' }]");
    Trial trial(map_of(court(), standing("body_medjay", {900, 0, 0}, "angle=180; brain=hopper")), "", mod.defs());
    trial.run("120");
    EXPECT_EQ(trial.count(Type::jump), 1);
    EXPECT_EQ(trial.count(Type::dash), 1);
}

TEST(Determinism, ASnapshotTakenInMidFightContinuesBitForBit) {
    std::string everyone = entity("info_waypoint", "origin=0 700 200") + standing("info_vantage", {-900, 0, 0});
    double bearing = 0;
    for (const std::string& body : shipped_defs()->shelf<BodyDef>().names) {
        bearing += 27;
        everyone += standing("body_" + body, heading_of(bearing) * 800.0, fmt::format("angle={}", bearing + 180));
    }
    Trial trial(map_of(court() + block({200, -300, 0}, {260, 300, 150}), everyone));
    trial.player().health = 1e6;
    EXPECT_GT(trial.run("600 left fire").count(Type::hurt), 3);
    Attempt copy = trial.attempt;
    Scratch cold;
    Events events;
    for (int tick = 0; tick < 1200; ++tick) {
        const Command command{.ahead = 100, .yaw = static_cast<std::int16_t>(tick * 100 % 18000)};
        trial.advance(command);
        advance(copy, command, trial.level, *trial.defs, cold, events);
    }
    EXPECT_EQ(hash_of(copy), hash_of(trial.attempt));
}

} // namespace kheper
