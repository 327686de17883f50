#pragma once

#include "present/particle.hpp"
#include "render/scene.hpp"

namespace kheper {

/// Where a particle's two ends are in the world, and its age in seconds, in one frame.
struct Flown {
    Vec3 from{};
    Vec3 to{};
    double age = 0;
};

/// Draws it in its emitter's form, with its light multiplied by `brightness`.
void draw_particle(Scene& scene, const Particle& particle, const Flown& flown, double brightness);

} // namespace kheper
