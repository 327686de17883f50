#pragma once

#include "render/texture.hpp"

#include <span>

namespace kheper {

struct MaterialImages {
    static constexpr int side = 512;

    Image colour{glm::ivec2{side}}; ///< The square root of the light that it gives back, and opacity.
    Image finish{glm::ivec2{side}}; ///< Slope across and down (128 is level), the share of accent, and height (255 is
                                    ///< the top, and 0 is a fiftieth of a repeat down).
};

/// Mipmapped textures on the GPU, one layer for each material.
class Materials {
public:
    explicit Materials(std::span<const MaterialImages> layers);

    /// To texture units `unit` and `unit + 1`.
    void bind(int unit, bool blends_mipmaps) const;

private:
    TextureArray colours_;
    TextureArray finishes_;
};

} // namespace kheper
