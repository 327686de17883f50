// The third-person view. The camera lies on a line through a point beside the player's head, so that how far back it
// is never changes what the crosshair is on.
#pragma once

#include "replay/viewer.hpp"

namespace kheper {

struct Boom {
    Vec3 shoulder{};
    Vec3 back{}; ///< From there to the farthest that the camera can be, clear of every wall.
};

/// `eye` is the player's, as it is being drawn.
Boom boom_from(const Vec3& eye, Aim view, const Viewer& viewer);

/// Turns a command given for the camera into one for the body: it aims at what the crosshair is on, and still goes
/// the way that the stick points on the screen.
Command through_crosshair(Command command, Aim view, const Viewer& viewer);

} // namespace kheper
