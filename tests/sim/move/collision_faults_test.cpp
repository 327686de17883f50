// Kinds of fault that other games have shipped, each swept over speeds, headings and starting places.
#include "sim/move/move_body.hpp"
#include "support/trial.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr std::array slide_speeds{580.0, 1200.0, 3400.0};

/// Leaves the player sliding at `speed` along `yaw`, for as long as `slide` is then held.
void start_sliding(Trial& trial, const Vec3& feet, double yaw, double speed) {
    trial.place(feet).run(fmt::format("3 yaw={}", yaw));
    trial.motion().velocity = heading_of(yaw) * speed;
    trial.run("1 slide");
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
            Trial trial(map_of(flush_pieces(yaw, slope), "", up * 20.0));
            for (const double offset : start_offsets) {
                const Vec3 start = heading_of(yaw) * offset + up * (offset * slope + 6);
                for (const double into_wall : {0.0, 3.0, 20.0}) {
                    SCOPED_TRACE(fmt::format("yaw {} slope {} offset {} into {}", yaw, slope, offset, into_wall));
                    const double share = cos_degrees(into_wall);
                    trial.place(start).run(fmt::format("30; 60 forward yaw={}", yaw + into_wall)).run("200 forward");
                    ASSERT_TRUE(trial.always(
                        [&](const Motion& m) { return m.grounded && length(flat(m.velocity)) > 399 * share; }));
                    for (const double speed : {580.0, 3000.0}) {
                        trial.place(start).run(fmt::format("30 yaw={}", yaw + into_wall)).motion().velocity =
                            heading_of(yaw + into_wall) * speed;
                        trial.run("120 slide");
                        ASSERT_TRUE(trial.always([&](const Motion& m) {
                            return m.grounded && length(flat(m.velocity)) > speed * share - 1;
                        }));
                    }
                }
            }
        }
    }
}

TEST(Faults, AJumpPastABoxsUprightEdgeKeepsItsSpeedAlongTheFreeDirection) {
    Trial trial(map_of(wide_floor() + block({100, 16, 0}, {200, 200, 400})));
    for (const double offset : start_offsets) {
        for (const double speed : {400, 1200, 3000}) {
            for (const double drift : {0, 60}) {
                // Level with the box's face, or pressing on it and about to pass its far edge.
                trial.place({drift > 0 ? 90 + offset : offset, 0, 100}, {speed, drift, 300}).run("50");
                ASSERT_NEAR(trial.motion().velocity.x, speed, 1e-6);
                ASSERT_NEAR(trial.motion().velocity.z, 300 - 1100 * to_seconds(50), 1e-6);
            }
        }
    }
}

TEST(Faults, CornersOfAnyAngleHoldABodyStillAndLetItLeave) {
    for (const double opening : {20, 50, 90, 130, 165}) {
        const Vec3 normal = heading_of(90 + opening / 2);
        Trial trial(map_of(wide_floor() + wall_facing({400, 0, 0}, normal) +
                           wall_facing({400, 0, 0}, normal * Vec3{1, -1, 1})));
        for (const double offset : start_offsets) {
            for (const double yaw : {0.0, 3.0, -5.0}) {
                SCOPED_TRACE(fmt::format("opening {} offset {} yaw {}", opening, offset, yaw));
                const Vec3 rest =
                    trial.place({offset, offset / 3, 0}).run(fmt::format("400 forward yaw={}", yaw)).feet();
                trial.run("60 forward");
                ASSERT_TRUE(
                    trial.always([&](const Motion& m) { return m.grounded && distance(m.position, rest) < 0.05; }));
                ASSERT_LT(trial.run("60 back").feet().x, rest.x - 150);
            }
        }
    }
}

TEST(Faults, AWedgeBetweenAWallAndASlantedFaceKeepsABodyGroundedAndItsJumpsWhole) {
    for (const double lean : {0.2, 0.6, 0.9}) {
        Trial trial(
            map_of(wide_floor() + wall_facing({0, 40, 0}, {0, -1, 0}) + wall_facing({0, -60, 0}, {-0.25, 1, lean})));
        for (const double offset : start_offsets) {
            ASSERT_TRUE(trial.place({offset, 0, 0}).run("3").run("240 forward").always_grounded()) << lean;
            ASSERT_NEAR(trial.run("20; 1 jump; 80").highest(), 56, 0.1) << lean;
        }
    }
}

TEST(Faults, AGullyOfTwoSteepFacesCanBeStoodInAndJumpedFrom) {
    Trial trial(map_of(wall_facing({}, {0, 2, 1}) + wall_facing({}, {0, -2, 1}), "", up * 200.0));
    for (const double offset : start_offsets) {
        const double bottom = trial.place({0, offset, 200}).run("200").feet().z;
        ASSERT_TRUE(trial.run("60 forward").always_grounded());
        ASSERT_NEAR(trial.speed(), 400, 1);
        ASSERT_NEAR(trial.run("1 jump; 80").highest(), bottom + 56, 0.1);
    }
}

TEST(Faults, TurningWhileGlidingAlongAWallChangesSpeedSmoothly) {
    Trial trial(map_of(wide_floor() + wall_facing({0, 16, 0}, {0, -1, 0})));
    double last = trial.run("60 forward").speed();
    for (int step = 0; step <= 360; ++step) {
        const double speed = trial.run(fmt::format("1 forward yaw={}", step / 2.0)).speed();
        ASSERT_NEAR(speed, last, 8) << step;
        last = speed;
    }
    EXPECT_NEAR(last, 400, 5);
}

TEST(Faults, AWallAHairOffVerticalIsAWall) {
    for (const double lean : {1e-7, 1e-4, 0.01, -1e-7, -1e-4, -0.01}) {
        Trial trial(map_of(wide_floor() + wall_facing({100, 0, 0}, {-1, 0, lean})));
        for (const double offset : start_offsets) {
            trial.place({offset, 0, 0}).run("3").run("120 forward; 1 dash forward; 30 forward");
            ASSERT_TRUE(trial.always([](const Motion& m) { return m.grounded && std::abs(m.position.z) < 0.05; }))
                << lean;
            ASSERT_NEAR(trial.run("1 jump forward; 90 forward").highest(), 56, 1.5) << lean;
            ASSERT_TRUE(trial.motion().grounded) << lean;
        }
    }
}

TEST(Faults, ABodyOnAWalkableSlopeDoesNotCreep) {
    for (const double rise : {30, 400, 1000}) {
        Trial trial(map_of(ramp({0, -500, 0}, {1000, 500, rise}), "", {500, 0, rise}));
        for (const double offset : start_offsets) {
            const Vec3 rest = trial.place({500 + offset, 0, rise * 0.6}).run("120").feet();
            ASSERT_NEAR(rest.x, 500 + offset, 1e-9);
            ASSERT_NEAR(distance(trial.run("600").feet(), rest), 0, 1e-6);
        }
    }
}

TEST(Faults, StairsAreClimbedAndDescendedOnTheGroundAtAnySpeed) {
    for (const auto& [tread, riser] : {std::pair{32.0, 8.0}, {16.0, 16.0}, {24.0, 18.0}}) {
        std::string stairs = wide_floor();
        for (int step = 0; step < 12; ++step) {
            stairs += block({100 + step * tread, -4000, 0}, {5000, 4000, (step + 1) * riser});
        }
        Trial trial(map_of(stairs));
        for (const double offset : start_offsets) {
            for (const double yaw : {0, 35}) {
                SCOPED_TRACE(fmt::format("tread {} offset {} yaw {}", tread, offset, yaw));
                for (const char* pace : {"move=0,0.1", "forward"}) {
                    trial.place({40 + offset, 0, 0})
                        .run("3")
                        .run(fmt::format("{} {} yaw={}", *pace == 'm' ? 1700 : 200, pace, yaw));
                    ASSERT_TRUE(trial.always_grounded());
                    ASSERT_NEAR(trial.feet().z, 12 * riser, 0.05);
                }
                for (const double speed : slide_speeds) {
                    start_sliding(trial, {offset, 0, 0}, yaw, speed);
                    ASSERT_TRUE(trial.run("140 slide").always([&](const Motion& m) {
                        return m.grounded && length(flat(m.velocity)) > speed - 1;
                    }));
                    start_sliding(trial, {520 + offset, 0, 12 * riser}, yaw + 180, speed);
                    ASSERT_TRUE(trial.run("140 slide").always_grounded());
                    ASSERT_NEAR(trial.feet().z, 0, 0.05);
                }
            }
        }
    }
}

TEST(Faults, ARampMetAtSpeedIsNeverADeadStop) {
    for (const double rise : {400, 2000, 4000, 6000}) {
        Trial trial(map_of(wide_floor() + ramp({100, -4000, 0}, {4100, 4000, rise})));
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
                    start_sliding(trial, {30 + offset, 0, 0}, yaw, speed);
                    ASSERT_TRUE(trial.run("20 slide").always(keeps_going));
                    ASSERT_TRUE(
                        trial.place({50 + offset, 0, 12}, heading_of(yaw) * speed).run("12 slide").always(keeps_going));
                }
            }
        }
    }
}

TEST(Faults, PressingIntoAWallBesideARampGainsNothing) {
    for (const double rise : {1000, 4000, 7000}) {
        Trial trial(
            map_of(wide_floor() + ramp({100, -4000, 0}, {4100, 4000, rise}) + wall_facing({0, 20, 0}, {-0.05, -1, 0})));
        for (const double yaw : {20, 60, 85, 110}) {
            for (const char* keys : {"forward", "forward jump", "forward left jump"}) {
                trial.place({}).run(fmt::format("900 {} yaw={}", keys, yaw));
                ASSERT_TRUE(trial.always([](const Motion& m) { return length(flat(m.velocity)) < 860; }))
                    << rise << keys << yaw;
            }
        }
    }
}

TEST(Faults, SmallUpwardPushesAreNotSavedUpForLater) {
    for (const double push : {0.5, 3.0, 8.0}) {
        Trial trial(map_of(block({-99, -99, -64}, {400, 99, 0}) + block({-99, -99, 56}, {100, 99, 99})));
        for (int tick = 0; tick < 200; ++tick) {
            launch(trial.sim(), trial.player(), trial.motion().velocity + up * push);
            trial.run("1");
        }
        ASSERT_LT(trial.run("150 forward").highest(), 0.1);
    }
}

TEST(Faults, CrossingASlopeDiagonallyKeepsTheHeading) {
    Trial trial(map_of(ramp({-2000, -2000, -1600}, {2000, 2000, 1600}), "", up * 20.0));
    for (int yaw = 0; yaw < 360; yaw += 25) {
        trial.place(up * 14.0).run(fmt::format("20; 240 forward yaw={}", yaw));
        ASSERT_NEAR(dot(trial.feet(), right_of(heading_of(yaw))), 0, 1e-6) << yaw;
        ASSERT_NEAR(trial.speed(), 400, 1e-6);
    }
}

TEST(Faults, AWallJumpFacingIntoACornerFiresOnce) {
    Trial trial(map_of(wide_floor() + wall_facing({0, 20, 0}, {0, -1, 0}) + wall_facing({200, 0, 0}, {-1, 0, 0})));
    for (const double offset : start_offsets) {
        for (const double yaw : {10, 45}) {
            trial.place({offset, 0, 1500}, {400, 0, 0}).run(fmt::format("36 forward yaw={}", yaw));
            ASSERT_EQ(trial.count(Type::wallrun), 1);
            trial.run("2 forward jump; 1 forward; 1 forward jump; 1 forward; 90 forward jump");
            ASSERT_EQ(trial.count(Type::wall_jump), 1);
        }
    }
}

TEST(Faults, NothingTunnelsThroughAThinWallOrFloorAtTopSpeed) {
    Trial trial(map_of(block({-999, -999, -0.125}, {999, 999, 0}) + block({200, -999, 0}, {200.125, 999, 999})));
    for (const double offset : start_offsets) {
        for (const double pitch : {0, -40, -85}) {
            trial.place({offset, 0, 300 + offset}, axes_of({.yaw = 10, .pitch = pitch}).forward * 3500.0).run("40");
            ASSERT_TRUE(trial.always([](const Motion& m) { return m.position.x < 184.05 && m.position.z > -0.05; }));
        }
    }
}

TEST(Faults, AStartInsideASolidIsNudgedFree) {
    for (const Vec3& start : {Vec3{0, 0, -20}, Vec3{110, 0, 0}, Vec3{150, 0, 100}}) {
        Trial trial(map_of(wide_floor() + block({100, -99, 0}, {200, 99, 400}), "", start));
        EXPECT_FALSE(trial.is_in_solid(trial.player()));
        EXPECT_LT(distance(trial.feet(), start), 100);
    }
}

TEST(Faults, FallingOutOfTheLevelReturnsThePlayerAndRemovesAnEnemy) {
    Trial trial(map_of(block({-99, -99, -16}, {99, 99, 0}), dummy("mason", {0, 300, 0})));
    trial.run_until("forward", Type::respawn);
    EXPECT_EQ(trial.attempt.deaths, 1);
    EXPECT_EQ(trial.feet(), Vec3(0, 0, 0));
    EXPECT_EQ(trial.run("240").spawned(), nullptr);
}

} // namespace kheper
