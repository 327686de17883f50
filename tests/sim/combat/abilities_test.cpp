#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string wall_at(double x, double thickness = 64) {
    return block({x, -2000, 0}, {x + thickness, 2000, 4000});
}

/// A vessel, with more keys for its body and one new file.
Scenario modded(std::string_view map, std::string_view body_keys, const Path& file, std::string_view text) {
    const Sandbox mod;
    mod.write("bodies/mine.toml", fmt::format("extends = 'vessel'\n{}", body_keys));
    mod.write(file, text);
    return Scenario(map, "mine", mod.defs());
}

} // namespace

TEST(Melee, HitsWhatIsInReachAndArcAfterItsWindUp) {
    Scenario scenario(
        map_of(wide_floor(), dummy("mason", {70, 45, 0}) + dummy("mason", {70, -45, 0}) + dummy("mason", {-70, 0, 0})),
        "medjay");
    EXPECT_EQ(scenario.run("1 melee; 10").count(Type::hurt), 0);
    EXPECT_EQ(scenario.run("5").spawned(0)->health, 110);
    EXPECT_EQ(scenario.spawned(1)->health, 110);
    EXPECT_EQ(scenario.spawned(2)->health, 160);
    EXPECT_EQ(scenario.run("30 melee").count(Type::melee), 0);
}

TEST(Melee, LungesAtAFoeJustOutOfReachButNotThroughAWallOrAtNothing) {
    EXPECT_EQ(Scenario(map_of(wide_floor(), dummy("mason", {130, 0, 0})), "jackal").run("1 fire; 30").spawned()->health,
              120);
    EXPECT_EQ(Scenario(map_of(wide_floor() + wall_at(30, 1), dummy("mason", {60, 0, 0})))
                  .run("1 melee; 30")
                  .spawned()
                  ->health,
              160);
    EXPECT_EQ(Scenario(map_of(wide_floor())).run("1 melee; 30").feet().x, 0);
}

TEST(Melee, ABattedRocketHurtsTheOneWhoFiredIt) {
    for (const double range : {130, 190, 240}) {
        Scenario scenario(map_of(wide_floor(), standing("body_bombardier", {800, 0, 0}, "angle=180; brain=sentry")));
        const auto& rockets = scenario.world().projectiles;
        scenario.run_until("", [&] { return !rockets.empty() && rockets[0].position.x < range; }).run("1 melee; 75");
        EXPECT_EQ(scenario.count(Type::bat), 1) << range;
        EXPECT_EQ(scenario.player().health, 100);
        EXPECT_LT(scenario.spawned()->health, 140 - 35 - 60) << "the direct hit, and all but the edge of the blast";
    }
}

TEST(Grenades, ThePlainOneBurstsOnTouchAndTheBouncerOnItsFuse) {
    Scenario plain(map_of(wide_floor()));
    EXPECT_LT(std::ssize(plain.run("1 ability pitch=-20").run_until("", Type::blast).motions), 60);
    EXPECT_EQ(plain.run("1 ability; 60").count(Type::ability), 0) << "it has a cooldown";

    Scenario bouncing(map_of(wide_floor()), "medjay");
    bouncing.run("1 ability pitch=-20").run_until("", Type::ability).run_until("", Type::blast);
    EXPECT_EQ(std::ssize(bouncing.motions), to_ticks(1.6) - 1);
    EXPECT_GT(bouncing.count(Type::ricochet), 1);
}

TEST(Grenades, AStickyOneRidesTheBodyItStuckToAlsoAfterYouHackIntoIt) {
    Scenario scenario(map_of(wide_floor(), dummy("medjay", {200, 0, 0})), "mason");
    scenario.run("1 ability2 pitch=-5").run_until("", Type::stick);
    const Vec3 offset = scenario.world().projectiles.at(0).position - scenario.spawned()->motion.position;
    scenario.spawned()->health = 500;
    scenario.run_until("hack", Type::hack).run("60 left jump");
    EXPECT_GT(scenario.feet().y, 100);
    EXPECT_NEAR(distance(scenario.world().projectiles.at(0).position, scenario.feet() + offset), 0, 1e-6);
    EXPECT_LT(scenario.run_until("left", Type::blast).player().health, 430);
}

TEST(Grenades, AStickyOneFallsWhenItsHostDies) {
    Scenario scenario(map_of(wide_floor(), dummy("priest", {150, 0, 0})), "mason");
    scenario.run("1 ability2 pitch=-5").run_until("", Type::stick);
    scenario.spawned()->health = 0;
    EXPECT_LT(scenario.run("90").world().projectiles.at(0).position.z, 1);
}

TEST(Barrage, IsEvenlySpacedAndCentredOnTheAimAtAnySize) {
    for (const auto& [rows, columns] : {std::pair{1, 1}, {2, 5}, {7, 7}}) {
        Scenario scenario =
            modded(map_of(wide_floor() + wall_at(500) + block({-16, -16, 0}, {16, 16, 1000}), "", up * 1000.0),
                   "ability = 'hail'", "abilities/hail.toml",
                   fmt::format("extends = 'barrage'\npattern = {{ rows = {}, columns = {} }}\ndelivery.gravity = 0",
                               rows, columns));
        const auto& stuck = scenario.run("1 ability; 90").world().projectiles;
        ASSERT_EQ(std::ssize(stuck), rows * columns);
        const double spacing = 500 * sin_degrees(7) / cos_degrees(7);
        for (int index = 0; index < rows * columns; ++index) {
            const Vec2 cell = Vec2{index % columns, index / columns} - Vec2{columns - 1, rows - 1} / 2.0;
            EXPECT_NEAR(distance(stuck[index].position, Vec3{500, -cell.x * spacing, 1048 + cell.y * spacing}), 0, 0.6);
        }
        EXPECT_EQ(scenario.run("120").count(Type::blast), rows * columns);
    }
}

TEST(Projectiles, NonePassesThroughAThinWallOrABodyAtAnySpeed) {
    for (const double speed : {300.0, 3500.0, 50000.0, 1e6}) {
        for (const char* contact : {"burst", "bounce", "stick"}) {
            const std::string gun =
                fmt::format("extends = 'rifle'\npattern.spread = 0\n[delivery]\nspeed = {}\ncontact = '{}'\nfuse = 3",
                            speed, contact);
            for (const bool is_wall : {true, false}) {
                Scenario scenario =
                    modded(map_of(wide_floor() + (is_wall ? wall_at(200, 0.125) : ""), dummy("mason", {400, 0, 0})),
                           "gun = 'mine'", "guns/mine.toml", gun);
                scenario.run("1 fire");
                for (int tick = 0; tick < 380; ++tick) {
                    for (const Projectile& shot : scenario.world().projectiles) {
                        ASSERT_LE(shot.position.x, is_wall ? 200 : 380) << speed << contact;
                    }
                    scenario.run("1");
                }
                EXPECT_EQ(scenario.spawned()->health, is_wall ? 160 : 143) << speed << contact;
            }
        }
    }
}

TEST(Projectiles, NoSmallBodyAtTopSpeedSlipsPastOne) {
    const Sandbox mod;
    mod.write("bodies/mote.toml", "extends = 'medjay'\nsize.width = 4");
    for (const double offset : start_offsets) {
        Scenario scenario(map_of(wide_floor("ice"), dummy("mote", {900 + offset, 0, 0})), "bombardier", mod.defs());
        scenario.spawned()->motion.velocity = {-3500, 0, 0};
        EXPECT_EQ(scenario.run("1 fire pitch=-3; 26").count(Type::blast), 1) << offset;
    }
}

TEST(Staff, ATapSendsOneBoltAndAFullChargeAFanOnRelease) {
    Scenario scenario(map_of(wide_floor()), "priest");
    EXPECT_EQ(scenario.run("1 fire; 1").world().projectiles.size(), 1);
    EXPECT_EQ(scenario.run("600; 200 fire").world().projectiles.size(), 0);
    EXPECT_EQ(scenario.run("1").world().projectiles.size(), 7);
}

TEST(Staff, ItsBoltsGlanceOffWallsAndGoThroughOneBodyHurtingEachOnce) {
    Scenario banked(map_of(wide_floor() + block({0, 200, 0}, {999, 264, 99}), dummy("mason", {400, 0, 0})), "priest");
    EXPECT_EQ(banked.run("1 fire yaw=45; 90").spawned()->health, 136);

    Scenario lined(
        map_of(wide_floor(), dummy("mason", {200, 0, 0}) + dummy("mason", {300, 0, 0}) + dummy("mason", {400, 0, 0})),
        "priest");
    lined.run("1 fire; 90");
    EXPECT_EQ(lined.spawned(0)->health, 136);
    EXPECT_EQ(lined.spawned(1)->health, 136);
    EXPECT_EQ(lined.spawned(2)->health, 160);
}

TEST(Sunbeam, LastsFollowsTheAimAndPierces) {
    Scenario scenario(
        map_of(wide_floor(), dummy("mason", {300, 0, 0}) + dummy("mason", {600, 0, 0}) + dummy("mason", {0, 300, 0})),
        "priest");
    scenario.run("1 ability; 149; 400 yaw=90");
    EXPECT_EQ(scenario.spawned(0)->health, 60);
    EXPECT_EQ(scenario.spawned(1)->health, 60);
    EXPECT_EQ(scenario.spawned(2)->health, 60);
}

TEST(Grapple, PullsToASurfaceInItsTimeAfterItsDelay) {
    Scenario scenario(map_of(wide_floor() + wall_at(800)), "mason");
    EXPECT_EQ(scenario.run("1 ability pitch=30; 12").feet().x, 0);
    EXPECT_NEAR(scenario.run("90").ticks_in(Move::grapple), to_ticks(0.7), 6);
    EXPECT_LT(distance(scenario.feet(), Vec3{780, 0, 490}), 40);
}

TEST(Grapple, LeavingEarlyKeepsTheSpeedAndAMissCostsLittle) {
    Scenario scenario(map_of(wide_floor() + wall_at(800)), "mason");
    EXPECT_EQ(scenario.run("1 ability yaw=180; 30").ticks_in(Move::grapple), 0);
    const double speed = scenario.run("1 ability yaw=0 pitch=30; 40").speed();
    EXPECT_GT(speed, 1000);
    EXPECT_NEAR(scenario.run("1 jump; 10").speed(), speed, 1e-6);
    EXPECT_EQ(scenario.ticks_in(Move::grapple), 0);
}

TEST(Blink, GoesAlongTheAimAndKeepsSpeed) {
    Scenario scenario(map_of(wide_floor()), "priest");
    scenario.place(up * 900.0, {0, 500, 0}).run("1 ability2");
    EXPECT_EQ(scenario.feet().x, 384);
    EXPECT_EQ(scenario.speed(), 500);
    EXPECT_GT(Scenario(map_of(wide_floor()), "priest").run("1 ability2 pitch=-10").feet().x, 370);
}

TEST(Faults, ABlinkAtAThinWallACornerOrABodyEndsInTheOpenOnThisSide) {
    for (const double offset : start_offsets) {
        for (const char* aim : {"yaw=0", "yaw=45", "yaw=44 pitch=-30", "yaw=46 pitch=20", "pitch=90", "yaw=180"}) {
            Scenario scenario(map_of(wide_floor() + wall_at(100, 0.125) + block({-999, 100, 0}, {999, 100.125, 999}) +
                                         block({-999, -999, 100}, {999, 999, 100.125}),
                                     dummy("mason", {-384, 0, 0}), {offset, 0, 0}),
                              "priest");
            scenario.run(fmt::format("1 ability2 {}", aim));
            ASSERT_FALSE(scenario.is_in_solid(scenario.player())) << aim;
            ASSERT_TRUE(scenario.feet().x < 84.05 && scenario.feet().y < 84.05 && scenario.feet().z < 44.05) << aim;
            ASSERT_GT(scenario.feet().x, -348.05) << aim;
        }
    }
}

TEST(Haste, QuickensForAFewSeconds) {
    Scenario scenario(map_of(wide_floor()), "jackal");
    EXPECT_NEAR(scenario.run("1 ability; 400 forward").speed(), 810, 1e-6);
    EXPECT_NEAR(scenario.run("200 forward").speed(), 540, 1e-6);
}

TEST(Kits, AFreshBodyHasItsAbilitiesReadyAndAfterThatCooldownsStayWithIt) {
    Scenario scenario(map_of(wide_floor(), dummy("priest", {400, 0, 0})), "jackal");
    scenario.spawned()->kit.ability2.cooldown = 9999;
    scenario.run("1 ability").run_until("hack", Type::hack);
    EXPECT_EQ(scenario.run("1 ability2").count(Type::blink), 1);
    scenario.player().timers.grace = 9999;
    scenario.world().bodies.front().mind.brain = {};
    scenario.run("600 yaw=180").run_until("hack", Type::hack);
    EXPECT_EQ(scenario.body_name(), "jackal");
    EXPECT_EQ(scenario.run("1 ability; 30").count(Type::ability), 0);
}

TEST(Kits, SwapBringsTheOtherGunWithItsOwnAmmunition) {
    Scenario scenario = modded(map_of(wide_floor()), "gun2 = 'mine'", "guns/mine.toml", "extends = 'shotgun'");
    EXPECT_EQ(scenario.run("1 fire; 40; 1 swap; 20 fire").count(Type::fire), 1);
    EXPECT_EQ(scenario.run("30 fire").player().kit.gun.magazine, 5);
    EXPECT_EQ(scenario.run("1 swap").player().kit.gun.magazine, 11);
}

TEST(Kits, RecoilLiftsTheAimWhichThenSettles) {
    Scenario scenario(map_of(wide_floor()), "medjay");
    EXPECT_GT(aim_of(scenario.run("120 fire").player()).pitch, 0.5);
    EXPECT_EQ(aim_of(scenario.run("120").player()).pitch, 0);
}

TEST(Kits, AModAloneMakesANewGunAndANewAbility) {
    const Sandbox here;
    here.write("mod/guns/lance.toml", R"(
        effects = [{ kind = "damage", amount = 30 }, { kind = "haste", factor = 0.5, duration = 9 }]
        trigger.interval = 1
        delivery = { kind = "ray", range = 900, pierce = 1 }
        ammo.magazine = 2)");
    here.write("mod/abilities/nova.toml", R"(
        effects = [{ kind = "blast", radius = 900, damage = 999, force = "blast", own_harm = 0 }, { kind = "blink", distance = 50 }]
        delivery.kind = "self")");
    here.write("mod/bodies/mine.toml", "extends = 'vessel'\ngun = 'lance'\nability = 'nova'");
    here.write("mod/levels/a.map", map_of(wide_floor(), dummy("mason", {200, 0, 0}) + dummy("medjay", {400, 0, 0})));
    here.write("in", "1 fire\n1 ability");
    const auto tick = [&](int number) {
        return here
            .shell(fmt::format("kheper sim a --mod '{}' --mod mod --body mine --inputs in --trace - | sed -n {}p",
                               (source_folder() / "tests/frozen").string(), number))
            .out;
    };
    EXPECT_THAT(tick(1), testing::AllOf(HasSubstr("\"health\":130"), HasSubstr("\"health\":50")));
    EXPECT_THAT(tick(2), testing::AllOf(HasSubstr("\"others\":[]"), HasSubstr("\"body\":\"mine\",\"pos\":[50.0,")));
}

} // namespace kheper
