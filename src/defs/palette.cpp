#include "defs/palette.hpp"

#include <array>
#include <charconv>

namespace kheper {
namespace {

constexpr auto named_colours = std::to_array<std::pair<std::string_view, Colour>>({
    {"sand", palette::sand},
    {"indigo", palette::indigo},
    {"obsidian", palette::obsidian},
    {"lapis", palette::lapis},
    {"linen", palette::linen},
    {"gold", palette::gold},
    {"spirit", palette::spirit},
    {"harm", palette::harm},
});

} // namespace

std::vector<std::string> palette_names() {
    std::vector<std::string> names(named_colours.size());
    std::ranges::transform(named_colours, names.begin(), [](const auto& named) { return named.first; });
    return names;
}

std::optional<Colour> parse_colour(std::string_view text) {
    for (const auto& [name, colour] : named_colours) {
        if (name == text) {
            return colour;
        }
    }
    unsigned hex = 0;
    if (text.size() == 7 && text[0] == '#' &&
        std::from_chars(&text[1], text.data() + 7, hex, 16).ptr == text.data() + 7) {
        return rgb(hex);
    }
    return std::nullopt;
}

} // namespace kheper
