#pragma once

#include "render/gl_name.hpp"
#include "render/image.hpp"

#include <span>

namespace kheper {

/// An image on the GPU, smoothly sampled. It is one white pixel until it is filled.
class ImageTexture {
public:
    ImageTexture() { fill(Image({1, 1}, Pixel{255})); }

    void fill(const Image& image);
    void bind(int unit) const;

private:
    GlName texture_{GlName::Kind::texture};
};

/// Rows of four floats, which a shader fetches by index.
class RowTexture {
public:
    void fill(std::span<const glm::vec4> rows);
    void bind(int unit) const;

private:
    GlName buffer_{GlName::Kind::buffer};
    GlName texture_{GlName::Kind::texture};
};

/// Whether OpenGL is drawing on the processor, with no graphics card.
bool is_drawn_in_software();

/// Returns once all that has been asked for is drawn.
void wait_for_drawing();

} // namespace kheper
