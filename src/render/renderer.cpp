#include "render/renderer.hpp"

#include <epoxy/gl.h>

namespace kheper {

Renderer::Targets::Targets(glm::ivec2 size)
    : samples(size, Target::Format::scene), display(size, Target::Format::display) {
    constexpr int smallest = 12; // Halving to a fixed size makes bloom as wide at any resolution.
    pyramid.emplace_back(size, Target::Format::light);
    do {
        size = glm::max(size / 2, 1);
        pyramid.emplace_back(size, Target::Format::light);
    } while (size.y >= 2 * smallest);
}

Renderer::Renderer(const Path& shaders)
    : scene_pass_(shaders), bloom_(shaders, "bloom"), develop_(shaders, "develop"), overlay_(shaders, "overlay") {}

const Target& Renderer::draw(const Scene& scene, const Canvas& canvas, glm::ivec2 size) {
    if (targets_.display.size() != size) {
        targets_ = Targets(size);
    }
    const std::vector<Target>& pyramid = targets_.pyramid;
    scene_pass_.draw(scene, targets_.samples);
    targets_.samples.copy_to(&pyramid.front());
    spread_bloom(pyramid);

    targets_.display.draw_into();
    develop_.use();
    pyramid[0].bind_texture(0);
    pyramid[1].bind_texture(1);
    develop_.set("picture", 0);
    develop_.set("bloom", 1);
    develop_.set("bloom_share", 0.55F / static_cast<float>(pyramid.size() - 1));
    develop_.set("border", scene.border);
    develop_.set("warp", scene.warp);
    develop_.set("time", scene.time);
    screen_.draw();

    draw_canvas(canvas);
    return targets_.display;
}

void Renderer::spread_bloom(const std::vector<Target>& pyramid) const {
    bloom_.use();
    bloom_.set("source", 0);
    const auto blur = [&](std::size_t from, std::size_t to) {
        pyramid[to].draw_into();
        pyramid[from].bind_texture(0);
        bloom_.set("threshold", from == 0 ? 1.0F : 0.0F);
        screen_.draw();
    };
    for (std::size_t level = 1; level < pyramid.size(); ++level) {
        blur(level - 1, level);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (std::size_t level = pyramid.size() - 1; level > 1; --level) {
        blur(level, level - 1);
    }
    glDisable(GL_BLEND);
}

void Renderer::draw_canvas(const Canvas& canvas) {
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, atlas_.get());
    if (std::exchange(atlas_glyphs_, canvas.glyph_count()) != canvas.glyph_count()) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, Canvas::atlas_side, Canvas::atlas_side, 0, GL_RED, GL_UNSIGNED_BYTE,
                     canvas.atlas().data());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    overlay_.use();
    overlay_.set("atlas", 0);
    overlay_.set("canvas_size", glm::vec2{canvas.size()});
    canvas_triangles_.fill(canvas.triangles());
    canvas_triangles_.draw();
    glDisable(GL_BLEND);
}

} // namespace kheper
