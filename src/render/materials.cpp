#include "render/materials.hpp"

#include "render/gl_subset.hpp"

#include <algorithm>

namespace kheper {
namespace {

void fill_array(const GlName& texture, std::span<const MaterialImages> layers, Image MaterialImages::* image) {
    constexpr int side = MaterialImages::side;
    const auto count = static_cast<int>(layers.size());
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture.get());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, std::max(count, 1), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    for (int layer = 0; layer < count; ++layer) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        (layers[layer].*image).pixels.data());
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    // Mesa's software renderer spends seconds a frame on this filter, and draws it wrongly.
    if (const GlAbilities& gl = gl_abilities(); gl.anisotropy > 1 && !gl.is_software) {
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(gl.anisotropy, 8.0F));
    }
}

} // namespace

Materials::Materials(std::span<const MaterialImages> layers) {
    fill_array(colours_, layers, &MaterialImages::colour);
    fill_array(finishes_, layers, &MaterialImages::finish);
}

void Materials::bind(int unit, bool blends_mipmaps) const {
    for (const GlName* texture : {&colours_, &finishes_}) {
        glActiveTexture(GL_TEXTURE0 + unit++);
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture->get());
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                        blends_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    }
}

} // namespace kheper
