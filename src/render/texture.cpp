#include "render/texture.hpp"

#include "render/gl_subset.hpp"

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

void RowTexture::fill(std::span<const glm::vec4> rows, int unit) {
    constexpr int width = 1024; // As in surface.glsl.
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
