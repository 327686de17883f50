#pragma once

#include "present/frieze/painter.hpp"
#include "replay/session.hpp"

namespace kheper {

/// Paints the triggers that are worth finding: cannons, portals, pads, checkpoints and the finish.
void paint_fixtures(Painter& painter, const Session& session, const Vec2& middle);

} // namespace kheper
