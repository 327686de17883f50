#pragma once

#include "bots/solver/solve.hpp"
#include "render/image.hpp"
#include "render/typeface.hpp"

namespace kheper {

/// The level from above, north up, with all that a failed search reached. It needs no OpenGL.
Image search_picture(const SessionConfig& config, const Solution& failure, const Typeface& face);

} // namespace kheper
