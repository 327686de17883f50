#include "render/texture.hpp"

#include <epoxy/gl.h>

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

void RowTexture::fill(std::span<const glm::vec4> rows) {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.get());
    glBufferData(GL_TEXTURE_BUFFER, std::ssize(std::as_bytes(rows)), rows.data(), GL_STREAM_DRAW);
}

void RowTexture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture_.get());
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_.get());
}

bool is_drawn_in_software() {
    return std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe");
}

void wait_for_drawing() {
    glFinish();
}

} // namespace kheper
