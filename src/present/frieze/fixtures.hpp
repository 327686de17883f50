#pragma once

#include "present/frieze/painter.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// Paints the triggers that are worth finding: cannons, portals, pads, checkpoints and the finish.
void paint_fixtures(Painter& painter, const Viewer& viewer, const Vec2& middle);

} // namespace kheper
