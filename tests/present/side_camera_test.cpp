#include "present/frieze/side_camera.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

SideCamera camera_on(const Session& session) {
    SideCamera camera;
    camera.cut(session);
    return camera;
}

/// Calls `look` after every tick, with where she is in the picture.
void film(Session& session, SideCamera& camera, const std::string& inputs, int ticks,
          const std::function<void(Vec2)>& look) {
    while (ticks-- > 0) {
        camera.follow(play(session, "1 " + inputs));
        look(on_wall(session.player_body().motion.position) - camera.middle(1));
    }
}

} // namespace

TEST(SideCamera, IsStillWhileSheStaysInItsBox) {
    Session session(config_of(frieze_of(wide_floor())));
    SideCamera camera = camera_on(session);
    const Vec2 first = camera.middle(1);
    for (const auto& [inputs, ticks] : {std::pair{"right", 20}, {"left", 40}, {"jump", 6}, {"right", 30}, {"", 60}}) {
        film(session, camera, inputs, ticks, [&](Vec2) { ASSERT_EQ(camera.middle(1), first); });
    }
}

TEST(SideCamera, LeadsTheWaySheGoesWithoutAJerk) {
    Session session(config_of(frieze_of(wide_floor())));
    SideCamera camera = camera_on(session);
    Vec2 seen{};
    const auto look = [&](Vec2 at) {
        seen = at;
        ASSERT_LT(distance(camera.middle(0), camera.middle(1)), 8);
    };
    film(session, camera, "left", 400, look);
    EXPECT_GT(seen.x, 120);
    film(session, camera, "right", 400, look);
    EXPECT_LT(seen.x, -120);
}

TEST(SideCamera, NeverLosesHerAfterACannonOrAPortal) {
    for (const std::string target : {"9000 0 300", "-4000 0 5000", "100 0 8000"}) {
        Session session(config_of(frieze_of(
            wide_floor(), entity("trigger_teleport", "target=twin; keep_speed=1", block({50, -64, 0}, {60, 64, 99})) +
                              entity("info_teleport_destination", "origin=-3000 0 400; targetname=twin") +
                              entity("info_cannon", "origin=-2940 0 380; speed=3000; target=far") +
                              entity("info_notnull", "targetname=far; origin=" + target))));
        SideCamera camera = camera_on(session);
        bool was_fired = false;
        film(session, camera, "right", 1200, [&](Vec2 at) {
            was_fired = was_fired || session.player_body().motion.move == Move::fired;
            ASSERT_LT(std::abs(at.x), SideCamera::view_height * 5 / 8 - 48); // Even in a 5:4 window.
            ASSERT_LT(std::abs(at.y), SideCamera::view_height / 2 - 48);
        });
        EXPECT_TRUE(was_fired);
    }
}

} // namespace kheper
