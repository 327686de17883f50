#pragma once

#include "render/gl_name.hpp"
#include "render/image.hpp"

#include <cstddef>
#include <span>
#include <vector>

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

/// Images of one size on the GPU, which repeat and have mipmaps.
class TextureArray {
public:
    explicit TextureArray(std::span<const Image* const> layers);

    void bind(int unit, bool blends_mipmaps = true) const;

private:
    GlName texture_{GlName::Kind::texture};
};

/// Rows of four floats, which a shader fetches by index. They are filled anew for each use.
class RowTexture {
public:
    /// It takes turns between that many textures, so that filling one need not wait for a draw that still reads it.
    explicit RowTexture(std::size_t turns) : sheets_(turns) {}

    /// Leaves them bound to `unit`.
    void fill(std::span<const glm::vec4> rows, int unit);
    void bind(int unit) const;

private:
    struct Sheet {
        GlName texture{GlName::Kind::texture};
        int height = 0;
    };

    std::vector<Sheet> sheets_;
    std::size_t turn_ = 0;
};

} // namespace kheper
