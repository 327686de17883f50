#pragma once

#include "render/canvas.hpp"

namespace kheper {

/// Fills the canvas. `progress` is from 0 to 1.
void draw_loading(Canvas& canvas, double progress, std::string_view heading, std::string_view hint);

} // namespace kheper
