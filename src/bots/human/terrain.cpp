#include "bots/human/terrain.hpp"

#include "sim/space.hpp"

namespace kheper {

bool has_floor_at(const Viewer& viewer, const Vec3& offset, double depth) {
    constexpr double knee = 24;
    const Vec3 from = viewer.body().motion.position + offset + up * knee;
    const Touch floor = sweep_level(viewer.level(), viewer.world(), standing_box(from, 8, 2), -up * (knee + depth));
    const Vec3 spot = from - up * ((knee + depth) * floor.fraction - 2);
    return floor && viewer.level().hazards.contents_at(spot) == contents::air;
}

bool has_floor_under(const Viewer& viewer, const Vec3& place) {
    return has_floor_at(viewer, place - up * 24.0 - viewer.body().motion.position, 500);
}

bool is_at_edge(const Viewer& viewer, const Vec3& line, const Vec3& heading, double seconds_ahead) {
    const Vec3 stride = heading * std::max(length(viewer.body().motion.velocity) * seconds_ahead, 6.0);
    // Where the way leads down, a slope is no edge.
    return !has_floor_at(viewer, stride, line.z > -8 ? 12 : 24 + length(stride));
}

bool is_facing_wall(const Viewer& viewer, const Vec3& heading, double reach) {
    const Moveset::Size& size = viewer.defs()[viewer.body().def].moves.size;
    const Box box = box_of(viewer.body(), viewer.defs()).moved(up * (size.step + 1));
    const Touch wall = sweep_level(viewer.level(), viewer.world(), box, heading * reach);
    return wall && wall.normal.z < size.least_floor_z && dot(wall.normal, heading) < -0.5;
}

std::array<Heading, 16> survey_headings(const Viewer& viewer) {
    constexpr double deepest_drop = 200;
    const Box box = box_of(viewer.body(), viewer.defs()).moved(up * 19.0); // Above any stair.
    const Moveset::Size& size = viewer.defs()[viewer.body().def].moves.size;
    std::array<Heading, 16> headings{};
    for (std::size_t point = 0; point < headings.size(); ++point) {
        const Vec3 way = heading_of(360.0 * static_cast<double>(point) / headings.size());
        const Touch wall = sweep_level(viewer.level(), viewer.world(), box, way * Heading::look_ahead);
        const bool is_ramp = wall && wall.normal.z >= size.least_floor_z;
        const Vec3 stride = way * Heading::look_ahead * wall.fraction;
        const bool is_safe =
            has_floor_at(viewer, stride, deepest_drop) && has_floor_at(viewer, stride / 2.0, deepest_drop);
        headings[point] = {way, is_ramp ? 1 : wall.fraction, is_safe};
    }
    return headings;
}

Vec3 clearest_heading(const Viewer& viewer, const Vec3& wanted, const Vec3& before) {
    return std::ranges::max(survey_headings(viewer), {},
                            [&](const Heading& heading) { return heading.worth(wanted, before); })
        .way;
}

double airtime(const Viewer& viewer, const Vec3& line) {
    const double gravity = viewer.defs()[viewer.body().def].moves.air.gravity;
    const double rise = viewer.body().motion.velocity.z;
    const double squared = rise * rise - 2 * gravity * line.z;
    return squared < 0 ? 0 : std::max((rise + std::sqrt(squared)) / gravity, 0.0);
}

bool falls_short(const Viewer& viewer, const Vec3& line) {
    const double time = airtime(viewer, line);
    const Vec3 flight = limited(flat(viewer.body().motion.velocity) * time, length(flat(line)));
    const bool lands_near = length(flat(line) - flight) < 300 && has_floor_at(viewer, flight + up * line.z, 16);
    return time == 0 || (length(flight) < length(flat(line)) - 24 && !lands_near);
}

} // namespace kheper
