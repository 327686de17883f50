#pragma once

#include "render/canvas.hpp"
#include "render/scene.hpp"
#include "replay/session.hpp"

namespace kheper {

/// Adds what brains know: navigation meshes, waypoints, senses, sight rays, last seen places, routes and states.
void add_gizmos(Scene& scene, Canvas& canvas, const Session& session);

} // namespace kheper
