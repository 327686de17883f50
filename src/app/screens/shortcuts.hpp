// Inputs that mean the same on several screens.
#pragma once

#include "app/screens/screen_context.hpp"

namespace kheper {

/// The window has lost the focus, or the pad has been unplugged.
bool is_interruption(const Input& input);
bool is_press_of(const Input& input, std::string_view key, std::string_view pad_button);

/// Restarting and loading a state work from a menu over the level too, but not on a pad, whose buttons the menu needs.
/// True if the input was one of those.
bool take_attempt_shortcut(const ScreenContext& context, const Input& input);

} // namespace kheper
