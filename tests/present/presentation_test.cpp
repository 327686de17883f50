#include "app/session_view.hpp"
#include "present/aim_assist.hpp"
#include "present/screen_effects.hpp"
#include "present/shoulder.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

namespace kheper {

TEST(ThirdPerson, TheCameraNeverEntersAWallOrPassesOne) {
    std::string clutter = block({-300, -300, -16}, {300, 300, 0}) + block({-300, -300, 90}, {0, 300, 106});
    Random random{4};
    for (int pillar = 0; pillar < 30; ++pillar) {
        const Vec3 at{glm::round(random.in_disc() * 280.0), 0};
        clutter += length(at) > 60 ? block(at, at + Vec3{4 + random.below(40), 4 + random.below(40), 200}) : "";
    }
    for (const char* body : {"vessel", "scarab"}) {
        Session session(shipped_config_of(map_of(clutter), body));
        Viewpoint viewpoint(session);
        viewpoint.cut();
        ViewOptions view_options{.is_third_person = true};
        for (Command command; session.clock() < 4000;) {
            command.buttons.bits = random.chance(0.05) ? random.below(8) : command.buttons.bits;
            command.set_stick({0, 1});
            command.set_aim(view_options.aim);
            session.advance(command);
            session.player_body().motion.position.z < -8 ? viewpoint.cut() : viewpoint.follow(view_options);
            view_options.blend = random.unit();
            view_options.aim =
                random.chance(0.03) ? Aim{random.between(0, 360), random.between(-90, 90)} : view_options.aim;
            const Vec3 lens{viewpoint.camera(view_options).eye};
            ASSERT_FALSE(session.level().solids.overlaps(Box{lens, lens}.grown(3), contents::stops_sight))
                << body << session.clock();
        }
    }
}

TEST(ThirdPerson, ShotsLandUnderTheCrosshairAndRunningGoesWhereItPoints) {
    for (const double range : {70, 300, 3000}) {
        Session session(shipped_config_of(map_of(wide_floor() + wall_facing({range, 0, 0}, {-1, 0, 0}))));
        const Aim view{12, 3};
        const Vec3 shoulder = boom_from(eye_of(session.player_body(), session.defs()), view, session).shoulder;
        const Vec3 under_crosshair = shoulder + axes_of(view).forward * (range - shoulder.x) / axes_of(view).forward.x;
        session.advance(through_crosshair({.buttons = {Buttons::bit(Button::fire)}, .ahead = 100}, view, session));
        const auto impact = std::ranges::find(session.events(), Type::impact, &Event::type);
        ASSERT_NE(impact, session.events().end());
        EXPECT_LT(distance(impact->position, under_crosshair), 1.5) << range;
        EXPECT_NEAR(aim_along(session.player_body().motion.velocity).yaw, view.yaw, 0.6);
    }
}

TEST(Comforts, EachSwitchStillsItsOwnMotion) {
    const auto most_tilt = [](const Comforts& comforts, const std::string& inputs) {
        Session session(shipped_config_of(map_of(wide_floor()), "bombardier"));
        Viewpoint viewpoint(session);
        viewpoint.cut();
        float tilt = 0;
        for (int tick = 0; tick < 40; ++tick) {
            play(session, "1 " + inputs);
            viewpoint.follow({.comforts = comforts});
            tilt = std::max(tilt, std::abs(viewpoint.camera({}).above.y));
        }
        return tilt;
    };
    EXPECT_GT(most_tilt({.shake = false}, "right"), 0.01);
    EXPECT_EQ(most_tilt({.roll = false}, "right"), 0);
    EXPECT_GT(most_tilt({.roll = false}, "fire pitch=-60"), 0.01);
    EXPECT_EQ(most_tilt({.roll = false, .shake = false}, "fire pitch=-60"), 0);
}

TEST(Comforts, WithoutFlashesASurgeStillShowsButNothingMovesOrFlares) {
    Session session(shipped_config_of(map_of(wide_floor(), dummy("medjay", {300, 0, 0}))));
    ScreenEffects effects;
    play(session, "2; 1 hack");
    for (int tick = 0; tick < 60; ++tick) {
        effects.follow(play(session, "1"));
    }
    Scene usual;
    Scene calm;
    effects.add_to(usual, true);
    effects.add_to(calm, false);
    EXPECT_GT(usual.rays.a, 0);
    EXPECT_EQ(calm.rays.a, 0);
    EXPECT_THAT(calm.rays.b, testing::AllOf(testing::Gt(0.1), testing::Lt(usual.rays.b / 2)));
}

TEST(Surge, IsLoudForHalfASecondAndThenQuietAndIsNotTurquoise) {
    Session session(shipped_config_of(map_of(wide_floor(), dummy("medjay", {300, 0, 0}))));
    ScreenEffects effects;
    play(session, "2; 1 hack");
    const auto rays_after = [&](Ticks ticks) {
        for (; ticks > 0; --ticks) {
            effects.follow(play(session, "1"));
        }
        Scene scene;
        effects.add_to(scene, true);
        return scene.rays;
    };
    const glm::vec4 early = rays_after(60);
    EXPECT_GT(early.b, 2 * early.g);
    EXPECT_THAT(rays_after(90).b, testing::AllOf(testing::Gt(0), testing::Lt(early.b / 5)));
}

TEST(Hands, FollowTheLegsUntilAnActionTakesThem) {
    using enum HandState;
    Session session(shipped_config_of(map_of(wide_floor() + block({600, 18, 0}, {1500, 50, 300}))));
    HandStates hands;
    const auto after = [&](Ticks ticks, const std::string& inputs) {
        for (; ticks > 0; --ticks) {
            hands.follow(play(session, "1 " + inputs));
        }
        return std::pair(hands.left(), hands.right());
    };
    EXPECT_EQ(after(5, ""), std::pair(idle, idle));
    EXPECT_EQ(after(5, "forward fire"), std::pair(run, fire));
    EXPECT_EQ(after(30, "slide forward"), std::pair(slide, slide));
    EXPECT_EQ(after(2, "forward melee").first, wind_up);
    EXPECT_EQ(after(14, "forward").first, melee);
    EXPECT_EQ(after(40, "forward reload"), std::pair(reload, reload));
    EXPECT_EQ(after(14, "forward ability pitch=80"), std::pair(cast, reload));
    after(90, "forward");
    EXPECT_EQ(after(40, "forward jump"), std::pair(wall_run, wall_run));
}

TEST(AimAssist, SlowsOverAVisibleEnemyFollowsItAndCanBeTurnedOff) {
    const Session session(shipped_config_of(map_of(wide_floor() + block({-300, -99, 0}, {-290, 99, 200}),
                                                   dummy("medjay", {600, 0, 0}) + dummy("medjay", {-600, 0, 0}))));
    const Vec3 eye{0, 0, 28};
    const auto pace = [&](double yaw, double strength) {
        return AimAssist().help(session, eye, {yaw, 0}, strength, 0.01).pace;
    };
    EXPECT_NEAR(pace(0, 1), 0.4, 1e-9);
    EXPECT_NEAR(pace(0, 0.5), 0.7, 1e-9);
    EXPECT_EQ(pace(0, 0), 1);
    EXPECT_EQ(pace(12, 1), 1);
    EXPECT_EQ(pace(180, 1), 1) << "that one is behind a wall";
    AimAssist assist;
    assist.help(session, eye, {}, 1, 0.01);
    EXPECT_THAT(assist.help(session, eye - Vec3{0, 4, 0}, {}, 1, 0.01).pull.yaw,
                testing::AllOf(testing::Gt(0.1), testing::Lt(0.38)));
}

TEST(Debris, TumblesToRestOnTheLevelAndFliesFromABlast) {
    ShippedScenario scenario(map_of(block({-400, -400, -16}, {400, 400, 0}) + ramp({100, -400, 0}, {400, 400, 300})));
    DebrisPhysics physics(scenario.level);
    const DebrisPhysics::PiecePtr piece = physics.add({.size = {12, 6, 6}, .centre = {150, 0, 200}, .spin = {3, 5, 1}});
    const auto place_after = [&](Ticks ticks) {
        for (; ticks > 0; --ticks) {
            physics.follow(scenario.world());
        }
        return Vec3{DebrisPhysics::place_of(*piece, 0)[3]};
    };
    const Vec3 rest = place_after(500);
    EXPECT_LT(rest.x, 110);
    EXPECT_THAT(rest.z, testing::AllOf(testing::Gt(1), testing::Lt(14)));
    EXPECT_LT(distance(place_after(60), rest), 0.5);
    physics.blow(rest + Vec3{20, 0, 0}, 200, 700);
    const Vec3 thrown = place_after(20) - rest;
    EXPECT_LT(thrown.x, -50);
    EXPECT_GT(thrown.z, 20);
}

namespace {

/// What lies on the faces of that map after `inputs` have been held for so long.
Scene decals_after(const std::string& map, const std::string& inputs, Ticks ticks) {
    Session session(shipped_config_of(map));
    const Atlas atlas(session.level(), session.defs());
    const FaceTracer tracer(atlas);
    const Window window = or_throw(Window::open_offscreen());
    load_opengl(find_gl_function);
    const ModelLibrary models;
    const Rigs rigs(session.defs(), models);
    Figures figures(session, rigs);
    Decals decals(session, tracer);
    while (session.clock() < ticks) {
        play(session, "1 " + inputs);
        figures.follow();
        decals.follow();
    }
    Scene scene;
    decals.add_to(scene, figures, 1);
    return scene;
}

} // namespace

TEST(Decals, AMarkStaysOnItsFaceAndAShadowLiesUnderEachBody) {
    const Scene scene =
        decals_after(map_of(block({-300, -300, -16}, {300, 300, 0}) + block({200, -50, 0}, {216, 1, 99})), "fire", 1);
    Box mark;
    Box shadow;
    for (const SparkPoint& point : scene.decals.points) {
        (point.position.x > 100 ? mark : shadow).add(Vec3{point.position});
    }
    EXPECT_NEAR(mark.min.y, -4.5, 0.1);
    EXPECT_NEAR(mark.max.y, 1, 0.01) << "the wall ends here";
    EXPECT_LT(length(shadow.centre()), 0.2);
}

TEST(Decals, AGrenadesScorchIsSmallerThanThePlayerAndNotBlack) {
    const Scene scene =
        decals_after(map_of(wide_floor() + block({200, -300, 0}, {216, 300, 300})), "ability pitch=15", 120);
    Box scorch;
    Box black;
    for (const SparkPoint& point : scene.decals.points) {
        if (point.position.x > 199) {
            scorch.add(Vec3{point.position});
            black.add(point.colour.a > 0.7 ? Box{point.position, point.position} : Box{});
        }
    }
    EXPECT_THAT(scorch.size().z * 2 / 3, testing::AllOf(testing::Gt(20), testing::Lt(56)))
        << "its outer third is clear";
    EXPECT_LT(black.size().z, 10) << "only where the grenade itself struck";
}

TEST(Drawing, TakesAtMost150CallsHoweverManyBodiesThereAre) {
    const Window window = or_throw(Window::open_offscreen());
    const std::vector<std::string>& kinds = shipped_defs()->table<BodyDef>().names;
    std::string crowd;
    for (int index = 0; index < 1000; ++index) {
        const Vec3 feet{150 + 70 * (index / 25), 70 * (index % 25 - 12), 0};
        crowd +=
            dummy(kinds[index % kinds.size()], feet) + standing(index % 2 == 0 ? "prop_urn" : "prop_jar", feet + 30.0);
    }
    const Sandbox cache;
    setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
    const Settings settings;
    RenderContext context({.quality = Quality::high});
    SessionView view(shipped_config_of(map_of(wide_floor(), crowd)), context, settings);
    context.canvas.begin({64, 36});
    const Scene& scene = view.compose({});
    const std::uint64_t before = draw_calls_made;
    context.renderer.draw(scene, context.canvas, {64, 36});
    EXPECT_GT(scene.solids.size(), 2000);
    EXPECT_LE(draw_calls_made - before, 150);
}

} // namespace kheper
