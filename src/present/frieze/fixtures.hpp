#pragma once

#include "present/frieze/brush.hpp"
#include "replay/session.hpp"

namespace kheper {

/// Paints the triggers that are worth finding: cannons, portals, pads, checkpoints and the finish.
void paint_fixtures(Brush& brush, const Session& session, const Vec2& middle);

} // namespace kheper
