#pragma once

#include "model/gltf/document.hpp"
#include "render/shapes.hpp"

namespace kheper {

/// A file's materials, as what they give to a mesh's points. Throws BadInput.
class GltfPaints {
public:
    struct Paint {
        glm::vec4 colour{1}; ///< The factor on a point's own.
        ModelPoint point;    ///< Its glow, finish and maps.
        int texel_set = 0;
        glm::mat3 to_texel{1};
        bool is_two_sided = false;
    };

    explicit GltfPaints(const GltfDocument& gltf) : gltf_(gltf) {}

    /// With -1, plain grey.
    Paint paint_of(int material);
    /// Those that the paints so far use, all at one size.
    [[nodiscard]] std::vector<Image> pictures() const;

private:
    template <class Use>
    std::uint8_t map_for(const Use& use, Paint& paint);

    const GltfDocument& gltf_;
    std::vector<int> images_; ///< In the order of their layers.
};

} // namespace kheper
