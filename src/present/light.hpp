// From the palette's sRGB to the renderer's linear light.
#pragma once

#include "defs/palette.hpp"
#include "defs/sky_def.hpp"

#include <glm/glm.hpp>

namespace kheper {

/// The player's power: a surge and a thrown husk. It is not `spirit`, so that a body that can be taken stands out.
inline constexpr Colour surge_colour = rgb(0xa58cff);

inline glm::vec3 linear(const Colour& colour, double strength = 1) {
    return glm::pow(colour, Vec3{2.2}) * strength;
}

inline glm::vec3 linear(const SkyDef::Glow& glow) {
    return linear(glow.colour, glow.strength);
}

/// Moves `value` toward `goal` for one tick, halving the gap every `half_life` seconds.
template <class T>
void ease(T& value, const T& goal, double half_life) {
    value = goal + (value - goal) * std::exp2(-tick_seconds / half_life);
}

} // namespace kheper
