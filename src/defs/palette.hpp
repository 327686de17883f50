// The game's colours. Each has one meaning, so data names them rather than repeating their numbers.
#pragma once

#include "defs/fields.hpp"

#include <optional>

namespace kheper {

constexpr Colour rgb(unsigned hex) {
    return {((hex >> 16U) & 255U) / 255.0, ((hex >> 8U) & 255U) / 255.0, (hex & 255U) / 255.0};
}

namespace palette {
inline constexpr Colour sand = rgb(0xd9b382);     ///< Most of the world.
inline constexpr Colour indigo = rgb(0x2a2352);   ///< Its shadows.
inline constexpr Colour obsidian = rgb(0x14121c); ///< Weight: plinths, bands, enemy shells.
inline constexpr Colour lapis = rgb(0x1f3f9e);    ///< Weight too.
inline constexpr Colour linen = rgb(0xf4ead8);    ///< Cloth and text.
inline constexpr Colour gold = rgb(0xffc247);     ///< The way on.
inline constexpr Colour spirit = rgb(0x2ff5d8);   ///< The player and the hack, and nothing else.
inline constexpr Colour harm = rgb(0xff2e63);     ///< What hurts, and nothing else.
} // namespace palette

std::vector<std::string> palette_names();

/// A name from the palette, or `#rrggbb`.
std::optional<Colour> parse_colour(std::string_view text);

} // namespace kheper
