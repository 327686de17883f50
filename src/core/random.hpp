#pragma once

#include "core/vec.hpp"

#include <cstdint>

namespace kheper {

/// Steele, Lea and Flood's SplitMix64. Its whole state is one number, so it is copied and hashed with the world.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() {
        std::uint64_t bits = state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 up to, but never, 1.
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double least, double most) { return least + (most - least) * unit(); }
    int below(int count) { return static_cast<int>(unit() * count); }
    bool chance(double probability) { return unit() < probability; }

    Vec2 in_disc() {
        while (true) {
            // Braces, unlike parentheses, fix the order in which the numbers are drawn.
            const Vec2 point{between(-1, 1), between(-1, 1)};
            if (dot(point, point) <= 1) {
                return point;
            }
        }
    }

    Vec3 in_cube() { return Vec3{between(-1, 1), between(-1, 1), between(-1, 1)}; }
};

} // namespace kheper
