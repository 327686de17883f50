#include "render/scene_pass.hpp"

#include "render/gl_subset.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace kheper {
namespace {

enum Unit : std::uint8_t {
    colours_unit = Batches::maps_unit + 1,
    finishes_unit,
    lightmap_unit,
    shadows_unit,
    sky_unit,
    probe_unit,
    atmosphere_unit
};

constexpr int sky_chart_side = 1536;

/// From a place on the screen to a ray, whose length ahead is 1. The matrix's rows give its axes.
glm::mat4 to_ray_for(const glm::mat4& to_clip) {
    const glm::mat4 rows = glm::transpose(to_clip);
    const glm::vec3 right{rows[0]};
    const glm::vec3 above{rows[1]};
    return glm::mat3{right / glm::dot(right, right), above / glm::dot(above, above), glm::vec3{rows[3]}};
}

std::string probe_variant_for(PictureOptions options) {
    options.quality = Quality::medium;
    return variant_for(options) + "PROBE ";
}

/// How far a simpler mesh may stray for each unit of its distance, so that it is out by only a pixel or so.
float error_per_unit_for(Quality quality, const Camera& camera, int rows) {
    constexpr std::array pixels{0.8F, 0.6F, 0.4F};
    return pixels[static_cast<std::size_t>(quality)] * 2 * std::tan(glm::radians(camera.field_of_view / 2)) /
           static_cast<float>(rows);
}

} // namespace

std::string variant_for(const PictureOptions& options) {
    constexpr std::array qualities{"LOW ", "MEDIUM ", "HIGH "};
    const bool swaps = options.swaps != PictureOptions{}.swaps;
    return std::string(qualities[static_cast<std::size_t>(options.quality)]) + (swaps ? "SWAPS " : "") +
           (options.is_retro ? "RETRO " : "");
}

void offer_swaps(const Shader& shader, const PictureOptions& options) {
    const auto& [first, second] = options.swaps;
    shader.set("swaps", std::array<glm::vec4, 4>{{{first.from, 0}, {first.to, 0}, {second.from, 0}, {second.to, 0}}});
}

ScenePass::Reflections::Reflections(const Path& shaders, const PictureOptions& options)
    : probe(options.quality == Quality::high ? 256 : 64), level(shaders, "light level", probe_variant_for(options)),
      sky(shaders, "sky", probe_variant_for(options)), sky_faces(shaders, "sky", probe_variant_for(options) + "FACES") {
}

ScenePass::ScenePass(const Path& shaders, const PictureOptions& options)
    : options_(options), level_(shaders, "light level", variant_for(options)),
      cut_level_(shaders, "light level", variant_for(options) + "CUT"),
      models_(shaders, "light model", variant_for(options) + (options.quality == Quality::low ? "PER_VERTEX" : "")),
      textured_models_(shaders, "light model", variant_for(options) + "TEXTURED"),
      ghosts_(shaders, "light model", variant_for(options) + "GHOST"), sky_(shaders, "sky", variant_for(options)),
      sky_faces_(shaders, "sky", variant_for(options) + "FACES"), sky_charter_(shaders, "sky", "CHART"),
      sparks_(shaders, variant_for(options), options.quality == Quality::low),
      sky_chart_(glm::ivec2{options.quality == Quality::low ? sky_chart_side : 1}, {}) {
    if (options.quality == Quality::high) {
        shadows_.emplace(shaders);
        atmosphere_.emplace(shaders, atmosphere_unit);
    }
    if (options.quality != Quality::low) {
        reflections_.emplace(shaders, options);
    }
}

void ScenePass::use(const Shader& shader, const Scene& scene, const glm::mat4& to_clip) const {
    shader.use();
    shader.set("to_clip", to_clip);
    shader.set("to_ray", to_ray_for(to_clip));
    shader.set("eye", scene.camera.eye);
    shader.set("toward_sun", scene.sky.toward_sun);
    shader.set("sunset", glm::normalize(glm::vec2{scene.sky.toward_sun} + 1e-5F));
    shader.set("sun_colour", scene.sky.sun);
    shader.set("shade_colour", scene.sky.shade);
    shader.set("sunward_colour", scene.sky.sunward);
    shader.set("horizon_colour", scene.sky.horizon);
    shader.set("zenith_colour", scene.sky.zenith);
    shader.set("weather", scene.sky.weather);
    shader.set("ground_height", scene.ground_height);
    shader.set("murk", scene.murk);
    shader.set("baked", scene.baked);
    shader.set("exposure", scene.exposure);
    shader.set("colours", int{colours_unit});
    shader.set("finishes", int{finishes_unit});
    shader.set("lightmap", int{lightmap_unit});
    shader.set("sky_chart", int{sky_unit});
    shader.set("maps", Batches::maps_unit);
    shader.set("probe", int{probe_unit});
    shader.set("probe_levels", reflections_ ? std::log2(static_cast<float>(reflections_->probe.side())) : 0.0F);
    shader.set("light_count", light_count_);
    shader.set("lights", light_rows_);
    offer_swaps(shader, options_);
    if (shadows_) {
        shadows_->offer(shader, shadows_unit);
    }
}

void ScenePass::draw(const Scene& scene, const Target& target) {
    const bool is_low = options_.quality == Quality::low;
    const float aspect = static_cast<float>(target.size().x) / static_cast<float>(target.size().y);
    const glm::mat4 to_clip = scene.camera.projection(aspect) * scene.camera.view();
    const Frustum frustum(to_clip, scene.camera.eye);
    Camera close = scene.camera;
    close.field_of_view = Scene::held_field_of_view;
    const glm::mat4 to_close_clip = close.projection(aspect, 1) * close.view();

    glDisable(GL_BLEND);
    if (is_low && std::exchange(charted_, scene.sky) != scene.sky) {
        chart_sky(scene);
    }
    batches_.begin(scene);
    if (shadows_) {
        shadows_->draw(scene, batches_);
    }
    choose_lights(scene);
    scene.materials->bind(colours_unit, !is_low);
    scene.lightmap->bind(lightmap_unit);
    sky_chart_.bind_texture(sky_unit);

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    if (reflections_) {
        draw_probe(scene, *reflections_);
    }
    target.draw_into();
    glClear(GL_DEPTH_BUFFER_BIT);
    // What is held takes the nearest slice of depth, and is drawn first so that nothing behind it need be shaded.
    constexpr float held_slice = 0.02F;
    set_depth_range(0, held_slice);
    // Their bounds are centred on the eye, and they are about 20 units from it.
    draw_models(scene, scene.held, to_close_clip,
                {.error = 20 * error_per_unit_for(options_.quality, close, target.size().y)});
    set_depth_range(held_slice, 1);
    const Batches::Tolerance tolerance{.error = is_low ? 0.2F : 0,
                                       .error_per_unit =
                                           error_per_unit_for(options_.quality, scene.camera, target.size().y)};
    draw_models(scene, scene.solids, to_clip, tolerance);
    use(level_, scene, to_clip);
    batches_.draw(scene, scene.level->solid, frustum, Batches::Order::near_first);
    if (!scene.level->cut.empty()) {
        use(cut_level_, scene, to_clip);
        batches_.draw(scene, scene.level->cut, frustum, Batches::Order::any);
    }
    draw_sky(scene, to_clip, sky_, sky_faces_);
    if (atmosphere_) {
        for (const Shader* shader : atmosphere_->shaders()) {
            use(*shader, scene, to_clip);
        }
        atmosphere_->draw(target);
    }

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    level_.use();
    batches_.draw(scene, scene.level->glazing, frustum, Batches::Order::far_first);
    const auto use_here = [&](const Shader& shader) { use(shader, scene, to_clip); };
    sparks_.draw(scene, frustum, std::cref(use_here)); // A copy would be put on the heap.
    glDepthMask(GL_TRUE);
    draw_ghosts(scene, to_clip, tolerance);

    set_depth_range(0, 1);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void ScenePass::choose_lights(const Scene& scene) {
    const std::size_t most = options_.quality == Quality::low ? 1 : light_rows_.size() / 2;
    const auto faintness = [&](const PointLight& light) {
        return (glm::distance(light.position, scene.camera.eye) + light.reach) /
               (light.reach * glm::length(light.colour) + 1e-3F);
    };
    lights_.resize(std::min(scene.lights.size(), most));
    std::ranges::partial_sort_copy(scene.lights, lights_, {}, faintness, faintness);
    light_count_ = static_cast<int>(lights_.size());
    for (std::size_t i = 0; i < lights_.size(); ++i) {
        light_rows_[2 * i] = {lights_[i].position - scene.camera.eye, 1 / lights_[i].reach};
        light_rows_[2 * i + 1] = {lights_[i].colour, 0};
    }
}

void ScenePass::chart_sky(const Scene& scene) {
    sky_chart_.draw_into();
    use(sky_charter_, scene, glm::mat4{1});
    screen_.draw();
}

void ScenePass::draw_probe(const Scene& scene, const Reflections& reflections) {
    for (int face = 0; face < Probe::face_count; ++face) {
        const glm::mat4 to_clip = reflections.probe.draw_into(face);
        use(reflections.level, scene, to_clip);
        batches_.draw(scene, scene.level->solid, Frustum(to_clip, scene.camera.eye), Batches::Order::any);
        draw_sky(scene, to_clip, reflections.sky, reflections.sky_faces);
    }
    reflections.probe.bind(probe_unit);
}

void ScenePass::draw_models(const Scene& scene, std::span<const Draw> draws, const glm::mat4& to_clip,
                            const Batches::Tolerance& tolerance) {
    use(models_, scene, to_clip);
    if (std::ranges::any_of(draws, [](const Draw& draw) { return draw.model->maps != nullptr; })) {
        use(textured_models_, scene, to_clip);
    }
    batches_.draw(scene, draws, Frustum(to_clip, scene.camera.eye),
                  {.plain = models_, .textured = textured_models_, .tolerance = tolerance, .has_outlines = true});
}

void ScenePass::draw_sky(const Scene& scene, const glm::mat4& to_clip, const Shader& sky, const Shader& sky_faces) {
    use(sky_faces, scene, to_clip);
    batches_.draw(scene, scene.level->sky, Frustum(to_clip, scene.camera.eye), Batches::Order::any);
    use(sky, scene, to_clip);
    screen_.draw();
}

void ScenePass::draw_ghosts(const Scene& scene, const glm::mat4& to_clip, const Batches::Tolerance& tolerance) {
    use(ghosts_, scene, to_clip);
    for (const GLboolean paints : {GL_FALSE, GL_TRUE}) {
        glColorMask(paints, paints, paints, paints);
        batches_.draw(scene, scene.ghosts, Frustum(to_clip, scene.camera.eye),
                      {.plain = ghosts_, .textured = ghosts_, .tolerance = tolerance});
    }
}

} // namespace kheper
