// For platform/ alone.
#pragma once

#include "platform/input.hpp"

#include <SDL.h>

#include <optional>

namespace kheper {

std::optional<Input> translate(const SDL_Event& event, const Vec2& window_size);

} // namespace kheper
