#include "render/typeface.hpp"

#include <stb_truetype.h>

namespace kheper {

Result<Typeface> Typeface::load(const Path& path) {
    return catching([&] {
        Typeface face;
        face.bytes_ = std::make_shared<const std::string>(or_throw(read_file(path, 16)));
        face.font_ = std::make_shared<stbtt_fontinfo>();
        if (stbtt_InitFont(face.font_.get(), reinterpret_cast<const unsigned char*>(face.bytes_->data()), 0) == 0) {
            throw BadInput({path.string(), 0, "is not a TrueType font"});
        }
        return face;
    });
}

Typeface::Glyph Typeface::glyph(char32_t character, float pixels_per_em) const {
    Glyph glyph;
    const float scale = stbtt_ScaleForMappingEmToPixels(font_.get(), pixels_per_em);
    unsigned char* distances =
        stbtt_GetCodepointSDF(font_.get(), scale, static_cast<int>(character), margin, 128, falloff, &glyph.size.x,
                              &glyph.size.y, &glyph.corner.x, &glyph.corner.y);
    glyph.distances.assign(distances, distances + static_cast<std::ptrdiff_t>(glyph.size.x) * glyph.size.y);
    stbtt_FreeSDF(distances, nullptr);
    return glyph;
}

float Typeface::advance(char32_t character) const {
    int width = 0;
    stbtt_GetCodepointHMetrics(font_.get(), static_cast<int>(character), &width, nullptr);
    return static_cast<float>(width) * stbtt_ScaleForMappingEmToPixels(font_.get(), 1);
}

} // namespace kheper
