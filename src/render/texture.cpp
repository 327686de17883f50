#include "render/texture.hpp"

#include "render/gl_subset.hpp"

#include <algorithm>
#include <bit>

namespace kheper {

void ImageTexture::fill(const Image& image) {
    glBindTexture(GL_TEXTURE_2D, texture_.get());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void ImageTexture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture_.get());
}

TextureArray::TextureArray(std::span<const Image* const> layers) {
    const glm::ivec2 size = layers.empty() ? glm::ivec2{1} : layers.front()->size;
    const auto count = static_cast<int>(layers.size());
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture_.get());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, size.x, size.y, std::max(count, 1), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    for (int layer = 0; layer < count; ++layer) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, size.x, size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        layers[layer]->pixels.data());
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    // Mesa's software renderer spends seconds a frame on this filter, and draws it wrongly.
    if (const GlAbilities& gl = gl_abilities(); gl.anisotropy > 1 && !gl.is_software) {
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(gl.anisotropy, 8.0F));
    }
}

void TextureArray::bind(int unit, bool blends_mipmaps) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture_.get());
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    blends_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
}

void RowTexture::fill(std::span<const glm::vec4> rows, int unit) {
    constexpr int width = 1024; // As in light.glsl.
    const int whole_lines = static_cast<int>(rows.size() / width);
    const int rest = static_cast<int>(rows.size() % width);
    turn_ = (turn_ + 1) % sheets_.size();
    bind(unit);
    if (int& height = sheets_[turn_].height; height <= whole_lines) {
        height = static_cast<int>(std::bit_ceil(rows.size() / width + 1));
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, height, 0, GL_RGBA, GL_FLOAT, nullptr);
        // With any other filter, ES takes a texture of floats to be incomplete.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    if (whole_lines > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, whole_lines, GL_RGBA, GL_FLOAT, rows.data());
    }
    if (rest > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, whole_lines, rest, 1, GL_RGBA, GL_FLOAT, rows.last(rest).data());
    }
}

void RowTexture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, sheets_[turn_].texture.get());
}

} // namespace kheper
