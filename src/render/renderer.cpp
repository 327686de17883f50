#include "render/renderer.hpp"

#include "render/gl_subset.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace kheper {
namespace {

/// Each one's middle in the picture, and its radius across and up.
std::array<glm::vec4, 6> tears_in(const Scene& scene, float aspect) {
    std::array<glm::vec4, 6> spots{}; // As many as in develop.glsl.
    for (std::size_t count = 0; const Sphere& tear : scene.tears) {
        const auto middle = scene.camera.on_screen(tear.centre, aspect);
        const auto top = scene.camera.on_screen(tear.centre + scene.camera.above * tear.radius, aspect);
        if (middle && top && count < spots.size()) {
            const float radius = std::min(glm::distance(*middle, *top), 0.3F);
            spots[count++] = {middle->x, 1 - middle->y, radius / aspect, radius};
        }
    }
    return spots;
}

bool is_calm(const Scene& scene) {
    return scene.warp == 0 && scene.tears.empty() && glm::length(glm::vec3{scene.rays}) < 0.02F &&
           scene.tunnel == glm::vec4{};
}

} // namespace

Renderer::Targets::Targets(glm::ivec2 size, const PictureOptions& options) : display(size, {}) {
    constexpr int retro_rows = 240;
    constexpr int smallest = 12; // Halving to a fixed size makes bloom as wide at any resolution.
    const bool is_low = options.quality == Quality::low;
    // A retro pixel is a whole number of the window's, so that all are the same size.
    const double scale = options.is_retro ? 1.0 / std::max(size.y / retro_rows, 2) : options.scale;
    size = glm::max(glm::ivec2{glm::dvec2{size} * scale + 0.5}, 1);
    if (const int count = std::min(gl_abilities().samples, 4); count > 1 && !is_low && !options.is_retro) {
        samples.emplace(size, Target::Format{.is_unbounded = true, .has_depth = true, .samples = count});
    }
    pyramid.emplace_back(size, Target::Format{.is_unbounded = !is_low, .has_depth = !samples});
    while (!is_low && (pyramid.size() < 2 || size.y >= 2 * smallest)) {
        size = glm::max(size / 2, 1);
        pyramid.emplace_back(size, Target::Format{.is_unbounded = true});
    }
}

Renderer::Renderer(const Path& shaders, const PictureOptions& options)
    : options_(options), scene_pass_(shaders, options), painting_pass_(shaders, options), bloom_(shaders, "bloom"),
      develop_(shaders, "develop", variant_for(options)),
      calm_develop_(shaders, "develop", variant_for(options) + "CALM"),
      develop_tunnel_(shaders, "glyph develop", variant_for(options) + "TUNNEL"),
      overlay_(shaders, "overlay", variant_for(options)), targets_(glm::ivec2{1}, options) {}

const Target& Renderer::draw(const Scene& scene, const Canvas& canvas, glm::ivec2 size) {
    if (targets_.display.size() != size) {
        targets_ = Targets(size, options_);
    }
    const Target& picture = targets_.pyramid.front();
    const Target& first = targets_.samples ? *targets_.samples : picture;
    scene.painting.height > 0 ? painting_pass_.draw(scene, first) : scene_pass_.draw(scene, first);
    if (targets_.samples) {
        targets_.samples->copy_to(&picture);
    }
    const bool is_ready = options_.quality == Quality::low && picture.size() == size && is_calm(scene) &&
                          glm::length(scene.border) < 0.03F && scene.stark == 0;
    if (!is_ready) {
        spread_bloom(targets_.pyramid);
        develop(scene);
    }
    draw_canvas(canvas);
    return is_ready ? picture : targets_.display;
}

const Target& Renderer::draw(const Canvas& canvas, glm::ivec2 size) {
    if (targets_.display.size() != size) {
        targets_ = Targets(size, options_);
    }
    targets_.display.draw_into();
    draw_canvas(canvas);
    return targets_.display;
}

void Renderer::develop(const Scene& scene) const {
    const std::vector<Target>& pyramid = targets_.pyramid;
    const std::size_t blurs = pyramid.size() - 1;
    targets_.display.draw_into();
    const Shader& moving = scene.tunnel == glm::vec4{} ? develop_ : develop_tunnel_;
    const Shader& shader = is_calm(scene) ? calm_develop_ : moving;
    shader.use();
    pyramid[0].bind_texture(0, !options_.is_retro && pyramid[0].size() != targets_.display.size());
    if (blurs > 0) {
        pyramid[1].bind_texture(1);
        shader.set("bloom_share", 0.7F / static_cast<float>(blurs));
    }
    shader.set("picture", 0);
    shader.set("bloom", 1);
    shader.set("border", scene.border);
    shader.set("warp", scene.warp);
    shader.set("rays", scene.rays);
    shader.set("tunnel", scene.tunnel);
    shader.set("stark", scene.stark);
    const glm::vec2 size = targets_.display.size();
    shader.set("tears", tears_in(scene, size.x / size.y));
    shader.set("time", scene.time);
    shader.set("is_painting", scene.painting.height > 0 ? 1 : 0);
    offer_swaps(shader, options_);
    screen_.draw();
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
    overlay_.set("canvas_size", glm::vec2{canvas.whole_size()});
    offer_swaps(overlay_, options_);
    canvas_mesh_.fill(canvas.polygons());
    canvas_mesh_.draw();
    glDisable(GL_BLEND);
}

} // namespace kheper
