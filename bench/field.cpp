#include "field.hpp"

#include "core/random.hpp"
#include "level/load.hpp"
#include "support/map_text.hpp"
#include "support/shipped.hpp"

namespace kheper {

std::vector<Vec3> Field::Obstacle::corners() const {
    std::vector<Vec3> points;
    for (const double y : {bounds.min.y, bounds.max.y}) {
        points.insert(
            points.end(),
            {{bounds.min.x, y, bounds.min.z}, {bounds.max.x, y, bounds.min.z}, {bounds.max.x, y, bounds.max.z}});
        if (!is_ramp) {
            points.emplace_back(bounds.min.x, y, bounds.max.z);
        }
    }
    return points;
}

Field::Field(int obstacle_count) : moves((*shipped_defs())[shipped_defs()->rules.spirit].moves) {
    const double spread = 5000 * std::sqrt(obstacle_count / 2000.0);
    Random random{1};
    while (std::ssize(obstacles) < obstacle_count) {
        const Vec3 corner = glm::round(flat(random.in_cube()) * spread);
        const Vec3 size = glm::round(Vec3{random.between(64, 192), random.between(64, 192), random.between(8, 64)});
        obstacles.push_back({{corner, corner + size}, obstacles.size() % 2 == 1});
    }
    while (starts.size() < runners) {
        const Vec3 feet = flat(random.in_cube()) * spread;
        const Box room = standing_box(feet, 2 * moves.size.width, moves.size.height);
        if (std::ranges::none_of(obstacles, [&](const Obstacle& obstacle) { return obstacle.bounds.touches(room); })) {
            starts.push_back(feet);
        }
    }
    commands.resize(std::size_t{ticks} * runners, {.ahead = 100});
    for (int runner = 0; runner < runners; ++runner) {
        const double first_yaw = random.between(0, 360);
        const double turn = random.between(-90, 90) * tick_seconds;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            Command& given = commands[tick * runners + runner];
            given.set_aim({.yaw = first_yaw + turn * tick});
            if ((tick + runner) % (2 * ticks_per_second) == 0) {
                given.buttons.add(Button::jump);
            }
        }
    }
}

std::string Field::map(std::string_view body) const {
    std::string brushes = block(floor.min, floor.max);
    for (const auto& [bounds, is_ramp] : obstacles) {
        brushes += is_ramp ? ramp(bounds.min, bounds.max) : block(bounds.min, bounds.max);
    }
    std::string bodies;
    for (const Vec3& feet : body.empty() ? std::span<const Vec3>() : starts) {
        bodies += standing("body_" + std::string(body), feet);
    }
    return map_of(brushes, bodies);
}

Level Field::level(std::string_view body) const {
    return or_throw(level_from_text(map(body), "field.map", *shipped_defs()));
}

} // namespace kheper
