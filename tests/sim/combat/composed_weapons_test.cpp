#include "sim/combat/health.hpp"
#include "sim/combat/props.hpp"
#include "sim/rules/waves.hpp"
#include "support/arena.hpp"
#include "support/fights.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Scenario armed_with(std::string_view gun, std::string_view entities, std::vector<Retuning> changes = {}) {
    changes.push_back({"bodies/vessel", fmt::format("gun = '{}'\nability = 'mine'\nability2 = 'charm'", gun)});
    return fight(entities, "", changes);
}

std::vector<double> harm_to_each(Scenario& scenario) {
    std::vector<double> harm;
    for (const Body& body : scenario.world().bodies) {
        if (body.spawn >= 0) {
            harm.push_back((*scenario.defs)[body.def].health - body.health);
        }
    }
    return harm;
}

std::string slab_at(double x) {
    return entity("func_wall", "", block({x, -999, 0}, {x + 32, 999, 999}));
}

Retuning fires_at_once() {
    return {"brains/probe", "states.first.update = [{ do = 'face_foe' }]\n"
                            "states.first.transitions = [{ when = 'facing_foe', after = 0.25, to = 'second' }]\n"
                            "states.second.enter = [{ do = 'fire' }]"};
}

} // namespace

using testing::ElementsAre;

TEST(FireEffect, SendsAShotAtEachOfTheNearestFoesInSight) {
    Scenario scenario =
        armed_with("relay",
                   dummy("ammit", {300, 0, 0}) + dummy("ammit", {300, 200, 0}) + dummy("ammit", {300, -300, 0}) +
                       dummy("ammit", {0, 900, 0}) + slab_at(360) + dummy("ammit", {440, 0, 0}),
                   {{"guns/relay",
                     "extends = 'pistol'\neffects = [{ kind = 'fire', gun = 'pistol', toward = 'foes', count = 2 }]"}});
    EXPECT_THAT(harm_to_each(scenario.run("1 fire")), ElementsAre(0, 20, 20, 0, 0));
}

TEST(FireEffect, SpreadsItsShotsEvenlyAround) {
    Scenario scenario =
        armed_with("ring", "",
                   {{"guns/ring", "extends = 'pistol'\ndelivery.kind = 'self'\neffects = [{ kind = "
                                  "'fire', gun = 'spit', toward = 'around', count = 6, pitch = 30 }]"}});
    Vec3 sum{};
    for (const Projectile& shot : scenario.run("1 fire").world().projectiles) {
        sum += direction(shot.velocity);
    }
    EXPECT_NEAR(distance(sum, up * (6 * 0.5)), 0, 1e-6);
}

TEST(FireEffect, AWeaponThatFiresItselfComesToAnEnd) {
    for (const char* delivery : {"kind = 'self'", "kind = 'projectile', speed = 900, fuse = 0.1"}) {
        Scenario scenario = armed_with(
            "pistol", "",
            {{"guns/pistol", fmt::format("delivery = {{ {} }}\neffects = [{{ kind = 'fire', gun = 'pistol', toward = "
                                         "'around', count = 32 }}, {{ kind = 'blast', radius = 1, force = 'blast' }}]",
                                         delivery)}});
        EXPECT_GT(scenario.run("1 fire; 60").count(Type::blast), 32);
        EXPECT_LT(scenario.count(Type::blast), 2000);
        EXPECT_EQ(scenario.run("60").count(Type::blast), 0);
        EXPECT_TRUE(scenario.world().projectiles.empty());
    }
}

TEST(Proximity, AMineWaitsForAFoeAndIgnoresItsLayer) {
    Scenario scenario = armed_with("pistol", dummy("ammit", {900, 0, 0}));
    EXPECT_EQ(scenario.run("1 ability pitch=-80; 240").count(Type::trip), 0);
    scenario.place({-900, 0, 0}).spawned()->motion.position =
        scenario.world().projectiles.at(0).position + Vec3{90, 0, 0};
    EXPECT_EQ(scenario.run("1").count(Type::trip), 1);
    EXPECT_EQ(std::ssize(scenario.run_until("", Type::blast).motions), to_ticks(0.25));
    EXPECT_LT(scenario.spawned()->health, 300);
}

TEST(Proximity, IsNotTrippedBeforeItIsArmedNorThroughAWall) {
    Scenario close = armed_with("pistol", dummy("ammit", {90, 0, 0}));
    EXPECT_EQ(close.run("1 ability pitch=-80; 60").count(Type::trip), 0);
    EXPECT_EQ(close.run("20").count(Type::trip), 1);
    Scenario screened = armed_with("pistol", slab_at(30) + dummy("ammit", {92, 0, 0}));
    EXPECT_EQ(screened.run("1 ability pitch=-80; 200").count(Type::trip), 0);
}

TEST(Chain, JumpsToTheNearestFoesOnceEachAndWeakens) {
    std::string row;
    for (const double y : {0, 150, 300, 450}) {
        row += dummy("ammit", {300, y, 0});
    }
    Scenario scenario = armed_with("lightning", row);
    EXPECT_THAT(harm_to_each(scenario.run("1 fire")), ElementsAre(32, 16, 8, 0));
}

TEST(Chain, StopsAtAWallOrAGapAndSparesThePlayer) {
    Scenario scenario = armed_with("lightning", dummy("ammit", {100, 0, 0}) + slab_at(150) +
                                                    dummy("ammit", {230, 0, 0}) + dummy("ammit", {100, 300, 0}));
    EXPECT_THAT(harm_to_each(scenario.run("1 fire")), ElementsAre(32, 0, 0));
    EXPECT_EQ(scenario.player().health, 100);
}

TEST(ReturningShot, HitsGoingAndComingAndIsCaught) {
    Scenario scenario = armed_with("disc", dummy("ammit", {300, 0, 0}) + dummy("ammit", {800, 0, 0}),
                                   {{"bodies/ammit", "hit_volumes = []"}});
    EXPECT_THAT(harm_to_each(scenario.run("1 fire").run_until("", Type::caught)), ElementsAre(20, 0));
    EXPECT_TRUE(scenario.world().projectiles.empty());
    EXPECT_EQ(scenario.player().health, 100);
}

TEST(ReturningShot, TurnsAtAWallAndFollowsThePlayerIntoAnotherBody) {
    Scenario scenario = armed_with("disc", dummy("medjay", {0, 700, 0}) + slab_at(400));
    take_body(scenario.run("1 fire")).run_until("", Type::caught);
    EXPECT_EQ(std::ranges::find(scenario.events, Type::caught, &Event::type)->body, scenario.hero().body);
}

TEST(Heal, MendsAlliesNearUpToFullButNeitherFoesNorItsUser) {
    Scenario scenario = fight(standing("body_carrier", {200, 0, 0}, "brain=probe") + dummy("medjay", {200, 150, 0}) +
                                  dummy("medjay", {200, -150, 0}) + dummy("medjay", {900, 0, 0}),
                              "", {{"brains/probe", "states.first.update = [{ do = 'ability2' }]"}});
    for (Body& body : scenario.world().bodies) {
        body.health -= body.spawn == 2 ? 5 : 50;
    }
    EXPECT_THAT(harm_to_each(scenario.run("5")), ElementsAre(50, 30, 0, 50));
    EXPECT_EQ(scenario.player().health, 50);
}

TEST(Charm, TurnsAnEnemyOnItsOwnSideForAWhile) {
    Scenario scenario = armed_with("pistol", standing("body_medjay", {400, 0, 0}) + dummy("ammit", {900, 0, 0}));
    scenario.spawned(1)->health = 1000;
    scenario.run("1 ability2; 590");
    EXPECT_LT(scenario.spawned(1)->health, 1000);
    EXPECT_EQ(scenario.player().health, 100);
    EXPECT_EQ(scenario.run("20").spawned(0)->team, Team::enemies);
}

TEST(Charm, IsStoppedByAWardAndEndedByAHack) {
    Scenario warded = armed_with("pistol", dummy("mason", {400, 0, 0}));
    EXPECT_EQ(warded.run("5 ability2").count(Type::charm), 0);
    Scenario taken = armed_with("pistol", dummy("medjay", {400, 0, 0}));
    EXPECT_EQ(take_body(taken.run("5 ability2")).run("700").player().team, Team::heroes);
}

TEST(Charm, ASwingTurnsAllThatItReaches) {
    Scenario scenario =
        fight(dummy("scarab", {50, 20, 0}) + dummy("scarab", {50, -20, 0}) + dummy("medjay", {60, 0, 20}), "",
              {{"melee/fist", "effects = [{ kind = 'charm', duration = 5 }]\ndelivery.arc = 180"}});
    EXPECT_EQ(scenario.run("20 melee").count(Type::impact), 3);
    EXPECT_EQ(scenario.count(Type::charm), 3);
}

TEST(Charm, AWaveDoesNotEndWhileOneOfItIsCharmed) {
    Scenario scenario(
        arena_map("endless"), "trickster",
        fight_defs({{"waves/endless", "extends = 'gate'\nwaves = [{ bodies = [{ body = 'medjay' }] }]"}}));
    scenario.run_until("", Type::form).player().health = 1e6;
    const Vec3 enemy = scenario.world().bodies.back().motion.position;
    scenario.run(fmt::format("2 ability2 yaw={}; 500", enemy.x > 0 ? 0 : 180));
    EXPECT_EQ(scenario.count(Type::charm), 1);
    EXPECT_EQ(scenario.count(Type::cleared), 0);
    EXPECT_EQ(foes_left(scenario.world(), 0), 1);
}

TEST(EnemyUse, WeakensAndSlowsAWeaponOnlyInAnEnemysHands) {
    const auto shot_by = [](std::string_view gun) {
        return fight(standing("body_medjay", {400, 0, 0}, "brain=probe"), "",
                     {fires_at_once(), {"bodies/medjay", fmt::format("gun = '{}'", gun)}});
    };
    EXPECT_EQ(shot_by("lightning").run_until("", Type::hurt).player().health, 100 - 16);
    Scenario slow = shot_by("cluster");
    EXPECT_NEAR(length(slow.run_until("", Type::fire).world().projectiles.at(0).velocity), 230, 1e-6);
    EXPECT_NEAR(length(take_body(slow).run("60; 1 fire").world().projectiles.back().velocity), 460, 1e-6);
}

TEST(EnemyUse, WeakensAPropThatAnEnemyBreaks) {
    const auto harm_by = [](bool is_enemy) {
        Scenario scenario = fight(dummy("medjay", {900, 0, 0}) + standing("prop_jar", {100, 0, 0}), "ammit",
                                  {{"props/jar", "enemy_power = 0.5"}});
        hurt(scenario.sim(), scenario.world().props.at(0), 99, is_enemy ? scenario.spawned()->id : BodyId::none);
        return 300 - scenario.run_until("", Type::blast).player().health;
    };
    EXPECT_GT(harm_by(true), 0);
    EXPECT_NEAR(harm_by(true), harm_by(false) / 2, 1e-9);
}

TEST(Crossfire, EnemiesHurtEachOtherLess) {
    Scenario scenario = fight(dummy("medjay", {400, 0, 0}) + dummy("medjay", {600, 0, 0}));
    hurt(scenario.sim(), *scenario.spawned(0), 40, scenario.spawned(1)->id);
    EXPECT_EQ(scenario.spawned(0)->health, 70);
    hurt(scenario.sim(), *scenario.spawned(0), 40, BodyId::none);
    EXPECT_EQ(scenario.spawned(0)->health, 30);
}

TEST(Ward, IsNotLentToAnotherOfTheLendersKind) {
    Scenario scenario = fight(dummy("medjay", {100, 0, 0}) + dummy("priest", {0, 100, 0}), "medjay",
                              {{"bodies/medjay", "ability2 = 'blessing'"}});
    scenario.spawned(0)->team = Team::heroes;
    scenario.spawned(1)->team = Team::heroes;
    scenario.run("5 ability2");
    EXPECT_FALSE(scenario.spawned(0)->is_warded());
    EXPECT_TRUE(scenario.spawned(1)->is_warded());
}

} // namespace kheper
