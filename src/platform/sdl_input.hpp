// For platform/ alone.
#pragma once

#include "platform/input.hpp"

#include <SDL3/SDL.h>

#include <array>
#include <optional>

namespace kheper {

/// In the order of SDL's numbers, from 1.
inline constexpr std::array mouse_buttons{"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"};

/// As in the settings, which must mean the same on every system and with every version of SDL.
std::string name_of_key(SDL_Scancode code);

std::optional<Input> translate(const SDL_Event& event, const Vec2& window_size);

/// Labels are this pad's from now on.
void label_as(SDL_Gamepad* pad);
std::string pad_label(const std::string& button);
/// As Input::letter.
std::string letter_on(const std::string& button);

} // namespace kheper
