#include "present/viewpoint.hpp"
#include "replay/script.hpp"
#include "support/scenario.hpp"

namespace kheper {
namespace {

/// Where the eye is on every tick of a script, and halfway between.
std::vector<Vec3> eye_path(std::string_view map, std::string_view inputs) {
    Session session(config_of(map));
    const Script script = or_throw(parse_script(inputs, "s"));
    Viewpoint viewpoint(session);
    viewpoint.cut();
    std::vector<Vec3> path;
    for (Ticks tick = 0; tick < script.length(); ++tick) {
        session.advance(script.command_at(tick, {}));
        viewpoint.follow();
        path.insert(path.end(), {viewpoint.eye(0.5), viewpoint.eye(1)});
    }
    return path;
}

Vec3 longest_stride(const std::vector<Vec3>& path) {
    Vec3 longest{};
    for (std::size_t i = 1; i < path.size(); ++i) {
        longest = glm::max(longest, glm::abs(path[i] - path[i - 1]));
    }
    return longest;
}

} // namespace

TEST(Faults, TheCameraIsSmoothUpAndDownStairs) {
    std::string stairs = wide_floor();
    for (int step = 0; step < 10; ++step) {
        stairs += block({100 + step * 32, -99, 0}, {2000, 99, (step + 1) * 16});
    }
    for (const char* inputs :
         {"900 move=0,0.2\n900 move=0,-0.2", "200 forward\n220 back", "130 slide\n1\n150 slide back"}) {
        const std::vector<Vec3> path = eye_path(map_of(stairs), inputs);
        EXPECT_GT(std::ranges::max(path, {}, [](const Vec3& eye) { return eye.z; }).z, 175);
        EXPECT_LT(longest_stride(path).z, 2.5) << "each step is 16; " << inputs;
    }
}

TEST(Viewpoint, IsBlendedBetweenTicks) {
    EXPECT_NEAR(longest_stride(eye_path(map_of(wide_floor()), "60 forward")).x, 400 * tick_seconds / 2, 1e-6);
}

TEST(Viewpoint, FliesIntoAHackedBodyWithoutAJump) {
    const std::vector<Vec3> path = eye_path(map_of(wide_floor(), dummy("mason", {600, 0, 0})), "1 hack\n40");
    EXPECT_LT(longest_stride(path).x, 20);
    EXPECT_NEAR(distance(path.back(), Vec3{600, 0, 54}), 0, 0.01);
}

} // namespace kheper
