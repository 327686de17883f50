#pragma once

#include "core/vec.hpp"
#include "defs/visual_def.hpp"
#include "sim/body_id.hpp"

#include <glm/glm.hpp>

namespace kheper {

/// A particle as it sets off. Where it is later follows from its age, so nothing else about it changes.
/// One that rides the view is in the eye's own space, and one that rides a body is placed from the body's middle.
struct Particle {
    const Emitter* emitter = nullptr;
    Vec3 position{};
    Vec3 velocity{};
    Vec3 span{};   ///< From one end to the other. For a ring it is the axis.
    Vec3 spread{}; ///< How much faster the far end moves.
    glm::vec3 colour{};
    double size = 1;
    double scale = 1;
    double life = 1; ///< Seconds.
    double age = 0;  ///< Below zero until its delay is over.
    int seed = 1;
    BodyId body = BodyId::none;
};

} // namespace kheper
