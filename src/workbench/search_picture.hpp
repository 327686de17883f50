#pragma once

#include "render/image.hpp"
#include "render/typeface.hpp"
#include "replay/solver/solve.hpp"

namespace kheper {

/// The level from above, north up, with all that a failed search reached. It needs no OpenGL.
Image search_picture(const Venue& venue, const Solution& failure, const Typeface& face);

} // namespace kheper
