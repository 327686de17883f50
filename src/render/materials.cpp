#include "render/materials.hpp"

#include <algorithm>

namespace kheper {
namespace {

std::vector<const Image*> each_of(std::span<const MaterialImages> layers, Image MaterialImages::* image) {
    std::vector<const Image*> images(layers.size());
    std::ranges::transform(layers, images.begin(), [&](const MaterialImages& layer) { return &(layer.*image); });
    return images;
}

} // namespace

Materials::Materials(std::span<const MaterialImages> layers)
    : colours_(each_of(layers, &MaterialImages::colour)), finishes_(each_of(layers, &MaterialImages::finish)) {}

void Materials::bind(int unit, bool blends_mipmaps) const {
    colours_.bind(unit, blends_mipmaps);
    finishes_.bind(unit + 1, blends_mipmaps);
}

} // namespace kheper
