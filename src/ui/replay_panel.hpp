// What is laid over a run that is being watched.
#pragma once

#include "render/canvas.hpp"
#include "sim/attempt.hpp"

namespace kheper {

struct ReplayView {
    Ticks clock = 0;
    Ticks length = 0;
    std::span<const Split> splits;
    double pace = 1;
    bool is_paused = false;
    bool can_take_over = false;
    bool shows_help = false;
    bool uses_pad = false;
    std::string_view notice;
};

void draw_replay_bar(Canvas& canvas, const ReplayView& view);

/// Whether `pointer`, in a canvas of that size, is on the bar.
bool is_on_replay_bar(const Vec2& pointer, const Vec2& canvas_size);
/// From 0 at the bar's left end to 1 at its right.
double share_of_replay_bar(const Vec2& pointer, const Vec2& canvas_size);

/// The stick and the buttons. `heat` is 1 for a button that is down, and falls after it, so that a tap can be seen.
void draw_key_display(Canvas& canvas, const Vec2& stick, const std::array<double, button_count>& heat);

} // namespace kheper
