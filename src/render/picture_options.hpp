#pragma once

#include <glm/glm.hpp>

#include <array>

namespace kheper {

enum class Quality : std::uint8_t {
    low,    ///< One pass with eight bits a channel, flat textures and coarse models.
    medium, ///< Bloom, relief, gloss and smooth edges. The sun's shadows are the baked ones.
    high,   ///< Sharp shadows too, of all that moves as well.
};

struct PictureOptions {
    /// Shows every light and paint of one hue in another. Both are linear; a zero `from` changes nothing.
    struct Swap {
        glm::vec3 from{};
        glm::vec3 to{};

        bool operator==(const Swap&) const = default;
    };

    Quality quality = Quality::high;
    double scale = 1;      ///< Of the scene's pixels to the window's, along each side.
    bool is_retro = false; ///< Few, crisp pixels, with dither.
    std::array<Swap, 2> swaps{};

    bool operator==(const PictureOptions&) const = default;
};

} // namespace kheper
