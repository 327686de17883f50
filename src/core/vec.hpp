// Space is in map units (32 to a metre), right-handed, with Z up. The simulation computes in doubles, so that
// contact is as exact at the edge of the largest map as at its origin.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <limits>

namespace kheper {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using glm::cross;
using glm::distance;
using glm::dot;
using glm::length;

inline constexpr Vec3 up{0, 0, 1};
inline constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr Vec3 flat(const Vec3& v) {
    return {v.x, v.y, 0};
}

/// The unit vector along `v`, or zero where `v` has no direction.
inline Vec3 direction(const Vec3& v) {
    const double size = length(v);
    return size > 1e-9 ? v / size : Vec3{};
}

/// `v` less its part along the unit vector `normal`.
inline Vec3 along_plane(const Vec3& v, const Vec3& normal) {
    return v - normal * dot(v, normal);
}

inline Vec3 limited(const Vec3& v, double longest) {
    const double squared = dot(v, v);
    return squared > longest * longest ? v * (longest / std::sqrt(squared)) : v;
}

inline Vec3 move_toward(const Vec3& from, const Vec3& to, double most) {
    const Vec3 gap = to - from;
    const double size = length(gap);
    return size <= most ? to : from + gap * (most / size);
}

inline double move_toward(double from, double to, double most) {
    return std::clamp(to, from - most, from + most);
}

} // namespace kheper
