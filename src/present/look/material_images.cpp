#include "present/look/material_images.hpp"

#include <thread>

namespace kheper {
namespace {

Pixel to_pixel(const glm::dvec4& shares) {
    return Pixel{glm::clamp(shares, 0.0, 1.0) * 255.0 + 0.5};
}

void paint(const MaterialDef::Look& look, const Patterns& patterns, MaterialImages& images) {
    constexpr int side = MaterialImages::side;
    std::vector<Grain> grains;
    grains.reserve(std::size_t{side} * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            grains.push_back(patterns.grain(look.pattern, (Vec2{x, y} + 0.5) / double{side}));
        }
    }
    const auto grain_at = [&](int x, int y) -> const Grain& {
        return grains[(y + side) % side * side + (x + side) % side];
    };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Grain& grain = grain_at(x, y);
            const Vec2 rise{grain_at(x + 1, y).height - grain_at(x - 1, y).height,
                            grain_at(x, y + 1).height - grain_at(x, y - 1).height};
            const Vec2 slope = rise / 100.0 * (side / 2.0);
            images.colour.at(x, y) = to_pixel({glm::mix(look.colour, look.accent, grain.accent) * grain.shade,
                                               glm::mix(look.opacity, 1.0, grain.accent)});
            images.finish.at(x, y) = to_pixel({0.5 + slope / 4.0, grain.accent, grain.shade});
        }
    }
}

} // namespace

std::vector<MaterialImages> paint_materials(std::span<const MaterialDef::Look> looks, const Patterns& patterns) {
    std::vector<MaterialImages> images(looks.size());
    std::vector<std::jthread> painters;
    painters.reserve(looks.size());
    for (std::size_t i = 0; i < looks.size(); ++i) {
        painters.emplace_back([&, i] { paint(looks[i], patterns, images[i]); });
    }
    painters.clear(); // Waits for them all.
    return images;
}

} // namespace kheper
