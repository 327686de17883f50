// Four numbers that are worked on at once.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>

namespace kheper {

inline constexpr int lane_count = 4;

using Lanes [[gnu::vector_size(16)]] = float;
/// A comparison of Lanes gives one of these, with all the bits of a lane set where it is true.
using WholeLanes [[gnu::vector_size(16)]] = std::int32_t;

inline Lanes lanes_of(const glm::vec4& v) {
    return Lanes{v.x, v.y, v.z, v.w};
}

inline Lanes in_all_lanes(float value) {
    return Lanes{value, value, value, value};
}

inline Lanes least_of(Lanes a, Lanes b) {
    return a < b ? a : b;
}

inline Lanes most_of(Lanes a, Lanes b) {
    return a > b ? a : b;
}

inline float greatest_lane(Lanes lanes) {
    const Lanes pairs = most_of(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1));
    return most_of(pairs, __builtin_shufflevector(pairs, pairs, 1, 0, 3, 2))[0];
}

inline bool any_lane(WholeLanes truths) {
    const WholeLanes pairs = truths | __builtin_shufflevector(truths, truths, 2, 3, 0, 1);
    return (pairs[0] | pairs[1]) != 0;
}

/// Four vectors.
struct VecLanes {
    Lanes x;
    Lanes y;
    Lanes z;

    [[nodiscard]] glm::vec3 at(int lane) const { return {x[lane], y[lane], z[lane]}; }
    [[nodiscard]] Lanes along(const glm::vec3& axis) const { return x * axis.x + y * axis.y + z * axis.z; }

    void set(int lane, const glm::vec3& v) {
        x[lane] = v.x;
        y[lane] = v.y;
        z[lane] = v.z;
    }
};

} // namespace kheper
