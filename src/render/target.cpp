#include "render/target.hpp"

#include "render/gl_subset.hpp"
#include "render/mesh.hpp"

#include <algorithm>

namespace kheper {
namespace {

void attach_buffer(const GlName& buffer, GLenum format, GLenum attachment, glm::ivec2 size, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.get());
}

} // namespace

Target::Target(glm::ivec2 size, Format format) : size_(size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    const GLint colours = format.is_unbounded ? GL_RGBA16F : GL_RGBA8;
    if (format.has_depth) {
        attach_buffer(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT, size, format.samples);
    }
    if (format.samples > 1) {
        attach_buffer(samples_, colours, GL_COLOR_ATTACHMENT0, size, format.samples);
        return;
    }
    glBindTexture(GL_TEXTURE_2D, texture_.get());
    glTexImage2D(GL_TEXTURE_2D, 0, colours, size.x, size.y, 0, GL_RGBA,
                 format.is_unbounded ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.get(), 0);
}

void Target::draw_into() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glViewport(0, 0, size_.x, size_.y);
}

void Target::bind_texture(int unit, bool is_smooth) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture_.get());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, is_smooth ? GL_LINEAR : GL_NEAREST);
}

void Target::copy_to(const Target* other) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other != nullptr ? other->framebuffer_.get() : 0);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image Target::read() const {
    Image image(size_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    // OpenGL's first row is the bottom one.
    for (int y = 0; y < size_.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size_.x, &image.at(0, size_.y - 1 - y));
    }
    for (Pixel& pixel : image.pixels) {
        pixel.a = 255;
    }
    return image;
}

void ScreenFill::draw() const {
    glBindVertexArray(array_.get());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ++draw_calls_made;
}

} // namespace kheper
