#pragma once

#include "core/angles.hpp"

#include <optional>

namespace kheper {

/// What a player may want less of.
struct Comforts {
    bool bob = true;     ///< Of the hands in a stride, and the knees on landing.
    bool roll = true;    ///< In a strafe or a wall-run.
    bool shake = true;   ///< From blasts and wounds.
    bool flashes = true; ///< Of muzzles, blasts, the edges of the picture and the hack's glitch.
};

/// How one frame is to be seen.
struct ViewOptions {
    double blend = 1; ///< From 0 at the tick before last to 1 at the last.
    Aim aim;
    double field_of_view = 100; ///< Degrees across a 16:9 picture.
    bool is_third_person = false;
    Comforts comforts;
    std::optional<Vec3> free_eye; ///< Puts the camera there instead.
    bool shows_player = true;     ///< To a free eye.
};

} // namespace kheper
