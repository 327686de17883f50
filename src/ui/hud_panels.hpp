// The parts of the HUD that keep no state.
#pragma once

#include "render/canvas.hpp"
#include "ui/hud_view.hpp"

namespace kheper {

void draw_health(Canvas& canvas, const Kit& kit);
void draw_ammunition(Canvas& canvas, const Kit& kit);
void draw_clock(Canvas& canvas, Ticks clock, double speed);
/// Brackets the marked body and says what taking it would give.
void draw_mark(Canvas& canvas, const HudView::Mark& mark, bool ready, std::string_view key);

} // namespace kheper
