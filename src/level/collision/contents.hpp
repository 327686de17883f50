#pragma once

#include <cstdint>

namespace kheper {

/// What a brush stops or holds, as bits. A query names the bits that it cares about.
using Contents = std::uint8_t;

namespace contents {
inline constexpr Contents air = 0;
inline constexpr Contents stops_bodies = 1;
inline constexpr Contents stops_shots = 2;
inline constexpr Contents stops_sight = 4;
inline constexpr Contents stops_hack = 8;
inline constexpr Contents water = 16;
inline constexpr Contents slime = 32;
inline constexpr Contents lava = 64;

inline constexpr Contents fence = stops_bodies | stops_shots;
inline constexpr Contents solid = fence | stops_sight | stops_hack;
inline constexpr Contents liquid = water | slime | lava;
inline constexpr Contents anything = solid | liquid;
} // namespace contents

} // namespace kheper
