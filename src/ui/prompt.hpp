#pragma once

#include "render/canvas.hpp"

namespace kheper {

/// From an action's name to the key that the player has for it.
using KeyLabels = std::map<std::string, std::string, std::less<>>;

/// Draws centred lines, wrapped to the screen, in which `{jump}` and the like become the player's own keys.
void draw_prompt(Canvas& canvas, double baseline, std::string_view text, const KeyLabels& keys, double opacity);

/// A band across the top, which cannot be taken for the level's own words.
void draw_alert(Canvas& canvas, std::string_view text, double opacity);

} // namespace kheper
