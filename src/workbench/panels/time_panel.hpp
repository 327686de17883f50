#pragma once

#include "workbench/panels/panel_state.hpp"

namespace kheper {

/// Pausing, stepping and rewinding; the player's speed; and what each part of a tick and a frame costs.
void draw_time_panel(const PanelState& panels);

} // namespace kheper
