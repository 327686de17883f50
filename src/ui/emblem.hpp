#pragma once

#include "render/canvas.hpp"

namespace kheper {

/// A disc between two stepped wings.
void draw_winged_sun(Canvas& canvas, const Vec2& centre);

} // namespace kheper
