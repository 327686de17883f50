#include "render/painting_pass.hpp"

#include "render/gl_subset.hpp"
#include "render/scene_pass.hpp"

#include <stb_perlin.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kheper {
namespace {

/// How much light old plaster gives back: stains, tooth and a few cracks. It joins up at its edges.
Image plaster_grain() {
    constexpr int side = 1024;
    Image image(glm::ivec2{side});
    for (int index = 0; index < side * side; ++index) {
        const glm::vec2 at = glm::vec2{index % side, index / side} / float{side};
        const auto noise = [&](int cells, float layer) {
            const glm::vec2 scaled = at * static_cast<float>(cells);
            return stb_perlin_noise3(scaled.x, scaled.y, layer, cells, cells, 0);
        };
        const float rough = noise(64, 0.3F);
        const float crack = (1 - glm::smoothstep(0.0F, 0.006F, std::abs(noise(4, 5.5F) + rough * 0.03F))) *
                            glm::smoothstep(0.05F, 0.3F, noise(4, 9.5F));
        const float shade =
            0.95F + noise(8, 2.5F) * 0.055F + rough * 0.025F + noise(256, 1.5F) * 0.035F - crack * 0.24F;
        image.pixels[index] = Pixel{static_cast<std::uint8_t>(std::min(shade, 1.0F) * 255)};
    }
    return image;
}

} // namespace

PaintingPass::PaintingPass(const Path& shaders, const PictureOptions& options)
    : options_(options), paint_(shaders, "paint", variant_for(options)),
      plaster_(shaders, "paint", variant_for(options) + "PLASTER") {}

void PaintingPass::draw(const Scene& scene, const Target& target) {
    const Painting& painting = scene.painting;
    const glm::vec2 half = glm::vec2{target.size()} * (painting.height / 2 / static_cast<float>(target.size().y));
    if (!std::exchange(has_grain_, true)) {
        grain_.fill(plaster_grain());
    }
    target.draw_into();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    paint_.use();
    paint_.set("half_size", half);
    offer_swaps(paint_, options_);
    scene.materials->bind(0, options_.quality != Quality::low);
    strokes_.fill(painting.strokes);
    strokes_.draw();

    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    plaster_.use();
    plaster_.set("half_size", half);
    plaster_.set("middle", painting.middle);
    grain_.bind(0);
    screen_.draw();
    glDisable(GL_BLEND);
}

} // namespace kheper
