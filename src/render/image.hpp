#pragma once

#include "core/files.hpp"

#include <glm/glm.hpp>

namespace kheper {

using Pixel = glm::u8vec4;

/// RGBA, top row first.
struct Image {
    Image() = default;
    explicit Image(glm::ivec2 extent, Pixel fill = {})
        : size(extent), pixels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

    [[nodiscard]] Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }

    /// `other` must fit.
    void paste(const Image& other, glm::ivec2 corner);

    glm::ivec2 size{};
    std::vector<Pixel> pixels;
};

/// A PNG or a JPEG. Refuses one that is more than 4,096 pixels on a side.
Result<Image> read_image(const Path& path);
/// The same from a file's bytes. Errors give it that name.
Result<Image> decode_image(std::string_view file, const std::string& name);
/// What can be told of a picture's file, mostly without decoding it.
struct ImageOutline {
    glm::ivec2 size{1};
    bool is_opaque = true;
};
/// One that cannot be read is square and opaque.
ImageOutline outline_of_image(const Path& path);
/// Joining up at the edges, as a texture does.
Image resized(const Image& image, glm::ivec2 size);
Result<void> write_png(const Path& path, const Image& image);

} // namespace kheper
