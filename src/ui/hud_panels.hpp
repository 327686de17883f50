// The parts of the HUD that keep no state.
#pragma once

#include "render/canvas.hpp"
#include "ui/hud_view.hpp"
#include "ui/prompt.hpp"

namespace kheper {

void draw_health(Canvas& canvas, const KitView& kit);
void draw_ammunition(Canvas& canvas, const KitView& kit);
void draw_abilities(Canvas& canvas, const KitView& kit, const KeyLabels& keys);
void draw_clock(Canvas& canvas, Ticks clock, std::optional<double> speed);
/// Two arcs round the crosshair that drain with `left`, and how long the chain is.
void draw_surge(Canvas& canvas, double left, double onset, int chain);
/// Brackets the marked body, and says what taking it would give or why it cannot be taken.
void draw_mark(Canvas& canvas, const HudView::Mark& mark, bool ready, const KeyLabels& keys);

} // namespace kheper
