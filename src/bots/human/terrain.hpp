// What the bot can tell about the ground around its body. Each `line` runs from its feet to a place for feet.
#pragma once

#include "replay/viewer.hpp"

namespace kheper {

/// Whether the body, moved by `offset`, has harmless ground no more than `depth` below.
bool has_floor_at(const Viewer& viewer, const Vec3& offset, double depth);

/// Whether there is harmless ground not far below that place.
bool has_floor_under(const Viewer& viewer, const Vec3& place);

/// Whether the floor ends within that many seconds' travel along `heading`, on the way to the end of `line`.
bool is_at_edge(const Viewer& viewer, const Vec3& line, const Vec3& heading, double seconds_ahead);

/// Whether a wall too high to step onto stands within `reach` along `heading`.
bool is_facing_wall(const Viewer& viewer, const Vec3& heading, double reach);

/// One point of the compass, as the body would find it.
struct Heading {
    static constexpr double look_ahead = 130;

    Vec3 way{};
    double clear = 0;     ///< The share of `look_ahead` before a wall.
    bool is_safe = false; ///< It leads off no drop and into no hazard.

    /// How well it serves a body that wants to go one way and was going another. Some loyalty to the way `before` takes
    /// it round corners.
    [[nodiscard]] double worth(const Vec3& wanted, const Vec3& before) const {
        return 3 * (is_safe ? clear : -1) + dot(way, wanted) + 0.6 * dot(way, before);
    }
};

std::array<Heading, 16> survey_headings(const Viewer& viewer);

/// The one of the greatest worth.
Vec3 clearest_heading(const Viewer& viewer, const Vec3& wanted, const Vec3& before);

/// Seconds until the body falls past the end of `line`, or zero if it will never be so high.
double airtime(const Viewer& viewer, const Vec3& line);

/// Whether the body, left to fly on, will land neither at the end of `line` nor on a floor near it.
bool falls_short(const Viewer& viewer, const Vec3& line);

} // namespace kheper
