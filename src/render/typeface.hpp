#pragma once

#include "core/files.hpp"

#include <glm/glm.hpp>

#include <memory>

struct stbtt_fontinfo; // NOLINT(readability-identifier-naming): stb's name

namespace kheper {

/// One of the game's own TrueType fonts. Lengths are in ems.
class Typeface {
public:
    /// The shape of a character as distances: 128 on its outline, rising inward by `falloff` a pixel.
    struct Glyph {
        glm::ivec2 size{};
        glm::ivec2 corner{}; ///< Of its top left, in pixels from the pen.
        std::vector<std::uint8_t> distances;
    };

    static constexpr int margin = 6; ///< Pixels around each glyph.
    static constexpr float falloff = 128.0F / margin;

    static Result<Typeface> load(const Path& path);

    [[nodiscard]] Glyph glyph(char32_t character, float pixels_per_em) const;
    [[nodiscard]] float advance(char32_t character) const;

private:
    std::shared_ptr<const std::string> bytes_;
    std::shared_ptr<stbtt_fontinfo> font_;
};

} // namespace kheper
