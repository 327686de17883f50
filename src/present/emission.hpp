#pragma once

#include "core/random.hpp"
#include "present/happening.hpp"
#include "present/particle.hpp"
#include "render/scene.hpp"

#include <vector>

namespace kheper {

/// Adds the particles that `emitter` sends out for `happening`, as `lens` sees it. They point at the emitter.
void emit(std::vector<Particle>& particles, const Emitter& emitter, const Happening& happening, const Camera& lens,
          Random& random);

} // namespace kheper
