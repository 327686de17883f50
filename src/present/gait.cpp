#include "present/gait.hpp"

#include "present/light.hpp"
#include "sim/space.hpp"

#include <ranges>

namespace kheper {

void Gait::follow(const Body& body, const Level& level, const World& world) {
    constexpr double slowest_swing = 0.14; // s
    if (legs_.empty()) {
        return;
    }
    const Motion& motion = body.motion;
    const Vec3 ahead = heading_of(body.facing);
    const double stride = 0.6 * std::max(std::abs(legs_.front().rest.y), 4.0) * scale_;
    const auto rest_of = [&](const Leg& leg) {
        return motion.position + (ahead * leg.rest.x - right_of(ahead) * leg.rest.y) * scale_;
    };
    const auto ground_at = [&](const Vec3& place) {
        // From the body outward first, so that a foot finds a wall rather than the inside of it.
        const Vec3 top = motion.position + up * 2.5 * stride;
        const Vec3 out = flat(place - top);
        const Vec3 over = top + out * cast_at_level(level, world, top, out, contents::stops_bodies).fraction * 0.99;
        const Touch floor = cast_at_level(level, world, over, -up * 6.0 * stride, contents::stops_bodies);
        return floor ? over - up * 6.0 * stride * floor.fraction : Vec3{Vec2{over}, motion.position.z};
    };

    const bool has_leapt = distance(feet_.front().position, motion.position) > 12 * stride;
    if (!std::exchange(walking_, motion.grounded) || !motion.grounded || has_leapt) {
        for (std::size_t index = 0; index < legs_.size(); ++index) {
            const Vec3 rest = rest_of(legs_[index]);
            const Vec3 spot = motion.grounded ? ground_at(rest) : rest + up * stride / 3.0;
            feet_[index] = {.position = spot, .target = spot, .planted = motion.grounded};
        }
        swinging_ = -1;
        tilt_shell(motion.position, motion.grounded);
        return;
    }

    const auto has_strayed = [&](std::size_t index) {
        return length(flat(rest_of(legs_[index]) - feet_[index].position)) > 0.55 * stride;
    };
    if (swinging_ < 0 && std::ranges::any_of(std::views::iota(std::size_t{0}, legs_.size()), has_strayed)) {
        swinging_ = last_group_ = 1 - last_group_;
        swung_ = 0;
    }
    const double swing_time = std::min(1.6 * stride / (length(motion.velocity) + 1), slowest_swing * scale_);
    swung_ = std::min(swung_ + tick_seconds / swing_time, 1.0);
    const Vec3 carried = velocity_of(body, world) - motion.velocity;
    for (std::size_t index = 0; index < legs_.size(); ++index) {
        Foot& foot = feet_[index];
        if (legs_[index].group != swinging_) {
            foot.target = foot.position += carried * tick_seconds;
            continue;
        }
        foot.lifted_at = foot.planted ? foot.position : foot.lifted_at;
        // It lands as far ahead of its rest point as it will be behind it when next it lifts.
        foot.target = ground_at(rest_of(legs_[index]) + flat(motion.velocity) * swing_time * (1.5 - swung_));
        foot.planted = swung_ == 1;
        foot.position = glm::mix(foot.lifted_at, foot.target, swung_) + up * sin_degrees(180 * swung_) * stride * 0.4;
    }
    swinging_ = swung_ == 1 ? -1 : swinging_;
    tilt_shell(motion.position, true);
}

void Gait::tilt_shell(const Vec3& centre, bool grounded) {
    Vec3 ahead{};
    Vec3 left{};
    for (std::size_t index = 0; index < legs_.size(); ++index) {
        ahead +=
            (feet_[index].position - centre) * (legs_[index].rest.x - (legs_.front().rest.x + legs_.back().rest.x) / 2);
        left += (feet_[index].position - centre) * legs_[index].rest.y;
    }
    const Vec3 normal = direction(cross(ahead, left));
    ease(shell_up_, grounded && normal.z > 0.5 ? normal : up, 0.05);
}

} // namespace kheper
