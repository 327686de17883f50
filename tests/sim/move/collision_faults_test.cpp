// Kinds of fault that other games have shipped, each swept over speeds, headings and starting places.
#include "sim/move/move_body.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr std::array slide_speeds{580.0, 1200.0, 3400.0};

/// Leaves the player sliding at `speed` along `yaw`, for as long as `slide` is then held.
void start_sliding(Scenario& scenario, const Vec3& feet, double yaw, double speed) {
    scenario.place(feet).run(fmt::format("3 yaw={}", yaw));
    scenario.motion().velocity = heading_of(yaw) * speed;
    scenario.run("1 slide");
}

/// A floor, and a wall on its left at 16 from the middle, cut into flush pieces 37 long and turned by `yaw`.
std::string flush_pieces(double yaw, double slope) {
    const Axes axes = axes_of({.yaw = yaw});
    const Vec3 floor = direction(up - axes.forward * slope);
    std::string pieces;
    for (int along = -111; along < 3700; along += 37) {
        const Plane behind{-axes.forward, static_cast<double>(-along)};
        const Plane ahead{axes.forward, along + 37.0};
        pieces += brush(std::array{behind, ahead, Plane{axes.right, 999}, Plane{-axes.right, 999}, Plane{floor, 0},
                                   Plane{-floor, 64}});
        pieces += brush(std::array{behind, ahead, Plane{axes.right, -60}, Plane{-axes.right, 99}, Plane{floor, 999},
                                   Plane{-floor, 64}});
    }
    return pieces;
}

} // namespace

TEST(Faults, FlushBrushesNeverCatchARunOrASlide) {
    for (const double yaw : {0.0, 30.0, 135.0}) {
        for (const double slope : {0.0, 0.2, -0.2}) {
            Scenario scenario(map_of(flush_pieces(yaw, slope), "", up * 20.0));
            for (const double offset : start_offsets) {
                const Vec3 start = heading_of(yaw) * offset + up * (offset * slope + 6);
                for (const double into_wall : {0.0, 3.0, 20.0}) {
                    SCOPED_TRACE(fmt::format("yaw {} slope {} offset {} into {}", yaw, slope, offset, into_wall));
                    const double share = cos_degrees(into_wall);
                    scenario.place(start).run(fmt::format("30; 60 forward yaw={}", yaw + into_wall)).run("200 forward");
                    ASSERT_TRUE(scenario.always(
                        [&](const Motion& m) { return m.grounded && length(flat(m.velocity)) > 399 * share; }));
                    for (const double speed : {580.0, 3000.0}) {
                        scenario.place(start).run(fmt::format("30 yaw={}", yaw + into_wall)).motion().velocity =
                            heading_of(yaw + into_wall) * speed;
                        scenario.run("120 slide");
                        ASSERT_TRUE(scenario.always([&](const Motion& m) {
                            return m.grounded && length(flat(m.velocity)) > speed * share - 1;
                        }));
                    }
                }
            }
        }
    }
}

TEST(Faults, AJumpPastABoxsUprightEdgeKeepsItsSpeedAlongTheFreeDirection) {
    Scenario scenario(map_of(wide_floor() + block({100, 16, 0}, {200, 200, 400})));
    for (const double offset : start_offsets) {
        for (const double speed : {400, 1200, 3000}) {
            for (const double drift : {0, 60}) {
                // Level with the box's face, or pressing on it and about to pass its far edge.
                scenario.place({drift > 0 ? 90 + offset : offset, 0, 100}, {speed, drift, 300}).run("50");
                ASSERT_NEAR(scenario.motion().velocity.x, speed, 1e-6);
                ASSERT_NEAR(scenario.motion().velocity.z, 300 - 1100 * to_seconds(50), 1e-6);
            }
        }
    }
}

TEST(Faults, CornersOfAnyAngleHoldABodyStillAndLetItLeave) {
    for (const double opening : {20, 50, 90, 130, 165}) {
        const Vec3 normal = heading_of(90 + opening / 2);
        Scenario scenario(map_of(wide_floor() + wall_facing({400, 0, 0}, normal) +
                                 wall_facing({400, 0, 0}, normal * Vec3{1, -1, 1})));
        for (const double offset : start_offsets) {
            for (const double yaw : {0.0, 3.0, -5.0}) {
                SCOPED_TRACE(fmt::format("opening {} offset {} yaw {}", opening, offset, yaw));
                const Vec3 rest =
                    scenario.place({offset, offset / 3, 0}).run(fmt::format("400 forward yaw={}", yaw)).feet();
                scenario.run("60 forward");
                ASSERT_TRUE(
                    scenario.always([&](const Motion& m) { return m.grounded && distance(m.position, rest) < 0.05; }));
                ASSERT_LT(scenario.run("60 back").feet().x, rest.x - 150);
            }
        }
    }
}

TEST(Faults, AWedgeBetweenAWallAndASlantedFaceKeepsABodyGroundedAndItsJumpsWhole) {
    for (const double lean : {0.2, 0.6, 0.9}) {
        Scenario scenario(
            map_of(wide_floor() + wall_facing({0, 40, 0}, {0, -1, 0}) + wall_facing({0, -60, 0}, {-0.25, 1, lean})));
        for (const double offset : start_offsets) {
            ASSERT_TRUE(scenario.place({offset, 0, 0}).run("3").run("240 forward").always_grounded()) << lean;
            ASSERT_NEAR(scenario.run("20; 1 jump; 80").highest(), 56, 0.1) << lean;
        }
    }
}

TEST(Faults, AGullyOfTwoSteepFacesCanBeStoodInAndJumpedFrom) {
    Scenario scenario(map_of(wall_facing({}, {0, 2, 1}) + wall_facing({}, {0, -2, 1}), "", up * 200.0));
    for (const double offset : start_offsets) {
        const double bottom = scenario.place({0, offset, 200}).run("200").feet().z;
        ASSERT_TRUE(scenario.run("60 forward").always_grounded());
        ASSERT_NEAR(scenario.speed(), 400, 1);
        ASSERT_NEAR(scenario.run("1 jump; 80").highest(), bottom + 56, 0.1);
    }
}

TEST(Faults, TurningWhileGlidingAlongAWallChangesSpeedSmoothly) {
    Scenario scenario(map_of(wide_floor() + wall_facing({0, 16, 0}, {0, -1, 0})));
    double last = scenario.run("60 forward").speed();
    for (int step = 0; step <= 360; ++step) {
        const double speed = scenario.run(fmt::format("1 forward yaw={}", step / 2.0)).speed();
        ASSERT_NEAR(speed, last, 8) << step;
        last = speed;
    }
    EXPECT_NEAR(last, 400, 5);
}

TEST(Faults, AWallAHairOffVerticalIsAWall) {
    for (const double lean : {1e-7, 1e-4, 0.01, -1e-7, -1e-4, -0.01}) {
        Scenario scenario(map_of(wide_floor() + wall_facing({100, 0, 0}, {-1, 0, lean})));
        for (const double offset : start_offsets) {
            scenario.place({offset, 0, 0}).run("3").run("120 forward; 1 dash forward; 30 forward");
            ASSERT_TRUE(scenario.always([](const Motion& m) { return m.grounded && std::abs(m.position.z) < 0.05; }))
                << lean;
            ASSERT_NEAR(scenario.run("1 jump forward; 90 forward").highest(), 56, 1.5) << lean;
            ASSERT_TRUE(scenario.motion().grounded) << lean;
        }
    }
}

TEST(Faults, ABodyOnAWalkableSlopeDoesNotCreep) {
    for (const double rise : {30, 400, 1000}) {
        Scenario scenario(map_of(ramp({0, -500, 0}, {1000, 500, rise}), "", {500, 0, rise}));
        for (const double offset : start_offsets) {
            const Vec3 rest = scenario.place({500 + offset, 0, rise * 0.6}).run("120").feet();
            ASSERT_NEAR(rest.x, 500 + offset, 1e-9);
            ASSERT_NEAR(distance(scenario.run("600").feet(), rest), 0, 1e-6);
        }
    }
}

TEST(Faults, StairsAreClimbedAndDescendedOnTheGroundAtAnySpeed) {
    for (const auto& [tread, riser] : {std::pair{32.0, 8.0}, {16.0, 16.0}, {24.0, 18.0}}) {
        std::string stairs = wide_floor();
        for (int step = 0; step < 12; ++step) {
            stairs += block({100 + step * tread, -4000, 0}, {5000, 4000, (step + 1) * riser});
        }
        Scenario scenario(map_of(stairs));
        for (const double offset : start_offsets) {
            for (const double yaw : {0, 35}) {
                SCOPED_TRACE(fmt::format("tread {} offset {} yaw {}", tread, offset, yaw));
                for (const char* pace : {"move=0,0.1", "forward"}) {
                    scenario.place({40 + offset, 0, 0})
                        .run("3")
                        .run(fmt::format("{} {} yaw={}", *pace == 'm' ? 1700 : 200, pace, yaw));
                    ASSERT_TRUE(scenario.always_grounded());
                    ASSERT_NEAR(scenario.feet().z, 12 * riser, 0.05);
                }
                for (const double speed : slide_speeds) {
                    start_sliding(scenario, {offset, 0, 0}, yaw, speed);
                    ASSERT_TRUE(scenario.run("140 slide").always([&](const Motion& m) {
                        return m.grounded && length(flat(m.velocity)) > speed - 1;
                    }));
                    start_sliding(scenario, {520 + offset, 0, 12 * riser}, yaw + 180, speed);
                    ASSERT_TRUE(scenario.run("140 slide").always_grounded());
                    ASSERT_NEAR(scenario.feet().z, 0, 0.05);
                }
            }
        }
    }
}

TEST(Faults, ARampMetAtSpeedIsNeverADeadStop) {
    for (const double rise : {400, 2000, 4000, 6000}) {
        Scenario scenario(map_of(wide_floor() + ramp({100, -4000, 0}, {4100, 4000, rise})));
        // A floor takes nothing. A slope too steep to stand on takes what goes straight into it, and then gravity acts.
        const double kept = rise <= 4000 ? 0.99 : 4000 / std::hypot(4000, rise);
        const double lost_to_gravity = rise <= 4000 ? 0 : 1100 * to_seconds(21);
        for (const double offset : start_offsets) {
            for (const double speed : slide_speeds) {
                for (const double yaw : {0, 25}) {
                    SCOPED_TRACE(fmt::format("rise {} offset {} speed {} yaw {}", rise, offset, speed, yaw));
                    const auto keeps_going = [&](const Motion& m) {
                        return length(m.velocity) > speed * kept - lost_to_gravity;
                    };
                    start_sliding(scenario, {30 + offset, 0, 0}, yaw, speed);
                    ASSERT_TRUE(scenario.run("20 slide").always(keeps_going));
                    ASSERT_TRUE(scenario.place({50 + offset, 0, 12}, heading_of(yaw) * speed)
                                    .run("12 slide")
                                    .always(keeps_going));
                }
            }
        }
    }
}

TEST(Faults, PressingIntoAWallBesideARampGainsNothing) {
    for (const double rise : {1000, 4000, 7000}) {
        Scenario scenario(
            map_of(wide_floor() + ramp({100, -4000, 0}, {4100, 4000, rise}) + wall_facing({0, 20, 0}, {-0.05, -1, 0})));
        for (const double yaw : {20, 60, 85, 110}) {
            for (const char* keys : {"forward", "forward jump", "forward left jump"}) {
                scenario.place({}).run(fmt::format("900 {} yaw={}", keys, yaw));
                ASSERT_TRUE(scenario.always([](const Motion& m) { return length(flat(m.velocity)) < 860; }))
                    << rise << keys << yaw;
            }
        }
    }
}

TEST(Faults, SmallUpwardPushesAreNotSavedUpForLater) {
    for (const double push : {0.5, 3.0, 8.0}) {
        Scenario scenario(map_of(block({-99, -99, -64}, {400, 99, 0}) + block({-99, -99, 56}, {100, 99, 99})));
        for (int tick = 0; tick < 200; ++tick) {
            launch(scenario.sim(), scenario.player(), scenario.motion().velocity + up * push);
            scenario.run("1");
        }
        ASSERT_LT(scenario.run("150 forward").highest(), 0.1);
    }
}

TEST(Faults, CrossingASlopeDiagonallyKeepsTheHeading) {
    Scenario scenario(map_of(ramp({-2000, -2000, -1600}, {2000, 2000, 1600}), "", up * 20.0));
    for (int yaw = 0; yaw < 360; yaw += 25) {
        scenario.place(up * 14.0).run(fmt::format("20; 240 forward yaw={}", yaw));
        ASSERT_NEAR(dot(scenario.feet(), right_of(heading_of(yaw))), 0, 1e-6) << yaw;
        ASSERT_NEAR(scenario.speed(), 400, 1e-6);
    }
}

TEST(Faults, AWallJumpFacingIntoACornerFiresOnce) {
    Scenario scenario(
        map_of(wide_floor() + wall_facing({0, 20, 0}, {0, -1, 0}) + wall_facing({200, 0, 0}, {-1, 0, 0})));
    for (const double offset : start_offsets) {
        for (const double yaw : {10, 45}) {
            scenario.place({offset, 0, 1500}, {400, 0, 0}).run(fmt::format("36 forward yaw={}", yaw));
            ASSERT_EQ(scenario.count(Type::wallrun), 1);
            scenario.run("2 forward jump; 1 forward; 1 forward jump; 1 forward; 90 forward jump");
            ASSERT_EQ(scenario.count(Type::wall_jump), 1);
        }
    }
}

TEST(Faults, NothingTunnelsThroughAThinWallOrFloorAtTopSpeed) {
    Scenario scenario(map_of(block({-999, -999, -0.125}, {999, 999, 0}) + block({200, -999, 0}, {200.125, 999, 999})));
    for (const double offset : start_offsets) {
        for (const double pitch : {0, -40, -85}) {
            scenario.place({offset, 0, 300 + offset}, axes_of({.yaw = 10, .pitch = pitch}).forward * 3500.0).run("40");
            ASSERT_TRUE(scenario.always([](const Motion& m) { return m.position.x < 184.05 && m.position.z > -0.05; }));
        }
    }
}

TEST(Faults, AStartInsideASolidIsNudgedFree) {
    for (const Vec3& start : {Vec3{0, 0, -20}, Vec3{110, 0, 0}, Vec3{150, 0, 100}}) {
        Scenario scenario(map_of(wide_floor() + block({100, -99, 0}, {200, 99, 400}), "", start));
        EXPECT_FALSE(scenario.is_in_solid(scenario.player()));
        EXPECT_LT(distance(scenario.feet(), start), 100);
    }
}

TEST(Faults, FallingOutOfTheLevelReturnsThePlayerAndRemovesAnEnemy) {
    Scenario scenario(map_of(block({-99, -99, -16}, {99, 99, 0}), dummy("mason", {0, 300, 0})));
    scenario.run_until("forward", Type::respawn);
    EXPECT_EQ(scenario.attempt.deaths, 1);
    EXPECT_EQ(scenario.feet(), Vec3(0, 0, 0));
    EXPECT_EQ(scenario.run("240").spawned(), nullptr);
}

} // namespace kheper
