// Draws the parts of a FightView that keep no state.
#pragma once

#include "render/canvas.hpp"
#include "ui/fight_view.hpp"

#include <span>

namespace kheper {

/// Toward the edge of the screen: an open arrowhead for a wind-up, a filled one once it is committed, a ball for a
/// shot.
void draw_threat(Canvas& canvas, const EdgeSign& threat);
/// Of those that would overlap, only the most pressing is drawn.
void draw_threats(Canvas& canvas, std::span<const EdgeSign> threats);
void draw_tag(Canvas& canvas, const BodyTag& tag);
/// Side by side, under the clock.
void draw_bosses(Canvas& canvas, std::span<const BossView> bosses);
/// The star that stands for a husk's burst.
void draw_burst_sign(Canvas& canvas, const Vec2& centre, double radius, const Ink& ink);

} // namespace kheper
