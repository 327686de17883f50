#include "render/scene_pass.hpp"

#include <epoxy/gl.h>

#include <algorithm>

namespace kheper {
namespace {

constexpr std::size_t most_lights = 16; // As in surface.glsl.

void use_with_atmosphere(const Shader& shader, const Scene& scene) {
    shader.use();
    shader.set("eye", scene.camera.eye);
    shader.set("toward_sun", scene.toward_sun);
    shader.set("ground_height", scene.ground_height);
    shader.set("time", scene.time);
    shader.set("murk", scene.murk);
}

} // namespace

ScenePass::ScenePass(const Path& shaders)
    : shadows_(shaders), surface_(shaders, "surface"), sky_(shaders, "sky"), spark_(shaders, "spark") {}

void ScenePass::draw(const Scene& scene, const Target& target) {
    const float aspect = static_cast<float>(target.size().x) / static_cast<float>(target.size().y);
    const glm::mat4 to_clip = scene.camera.projection(aspect) * scene.camera.view();
    glDisable(GL_BLEND);
    shadows_.draw(scene);

    target.draw_into();
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    use_with_atmosphere(surface_, scene);
    shadows_.offer(surface_, 0);
    scene.materials->bind(1);
    surface_.set("colours", 1);
    surface_.set("finishes", 2);
    choose_lights(scene);
    draw_surfaces(scene.solids, to_clip);
    draw_sky(scene, to_clip);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    draw_surfaces(scene.glazing, to_clip);
    draw_sparks(scene, to_clip);
    glDepthMask(GL_TRUE);
    draw_ghosts(scene, to_clip);

    Camera close = scene.camera;
    close.field_of_view = Scene::held_field_of_view;
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_surfaces(scene.held, close.projection(aspect, 1) * close.view());
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void ScenePass::choose_lights(const Scene& scene) {
    const auto remoteness = [&](const PointLight& light) {
        return glm::distance(light.position, scene.camera.eye) / light.reach;
    };
    lights_.resize(std::min(scene.lights.size(), most_lights + 1));
    std::ranges::partial_sort_copy(scene.lights, lights_, {}, remoteness, remoteness);
    // A light dims as it nears the first one left out, so that none pops on or off.
    const float cutoff = lights_.size() > most_lights ? remoteness(lights_.back()) : 1e9F;
    std::array<glm::vec4, most_lights> places{};
    std::array<glm::vec4, most_lights> colours{};
    const std::size_t count = std::min(lights_.size(), most_lights);
    for (std::size_t i = 0; i < count; ++i) {
        const float strength = std::min(4 * (1 - remoteness(lights_[i]) / (cutoff + 1e-6F)), 1.0F);
        places[i] = {lights_[i].position, lights_[i].reach};
        colours[i] = {lights_[i].colour * strength, 0};
    }
    surface_.set("light_count", static_cast<int>(count));
    surface_.set("light_places", places);
    surface_.set("light_colours", colours);
}

void ScenePass::draw_surfaces(const std::vector<Draw>& draws, const glm::mat4& to_clip) const {
    surface_.use();
    for (const Draw& draw : draws) {
        surface_.set("to_clip", to_clip * draw.place);
        surface_.set("to_world", draw.place);
        surface_.set("rim", draw.rim);
        surface_.set("flash", draw.flash);
        surface_.set("glow_factor", draw.glow);
        surface_.set("ghost_opacity", draw.opacity);
        draw.mesh->draw();
    }
}

void ScenePass::draw_ghosts(const Scene& scene, const glm::mat4& to_clip) const {
    surface_.use();
    surface_.set("is_ghost", 1);
    for (const GLboolean paints : {GL_FALSE, GL_TRUE}) {
        glColorMask(paints, paints, paints, paints);
        draw_surfaces(scene.ghosts, to_clip);
    }
    surface_.set("is_ghost", 0);
}

void ScenePass::draw_sky(const Scene& scene, const glm::mat4& to_clip) const {
    use_with_atmosphere(sky_, scene);
    sky_.set("fills_screen", 0);
    for (const Draw& draw : scene.sky_faces) {
        sky_.set("to_clip", to_clip * draw.place);
        sky_.set("to_world", draw.place);
        draw.mesh->draw();
    }
    // The rows of the matrix give the rays through the corners of the picture.
    const glm::vec3 right{to_clip[0].x, to_clip[1].x, to_clip[2].x};
    const glm::vec3 above{to_clip[0].y, to_clip[1].y, to_clip[2].y};
    sky_.set("fills_screen", 1);
    sky_.set("to_world", glm::mat4{glm::mat3{right / glm::dot(right, right), above / glm::dot(above, above),
                                             scene.camera.forward}});
    screen_.draw();
}

void ScenePass::draw_sparks(const Scene& scene, const glm::mat4& to_clip) {
    spark_points_.clear();
    for (const Spark& spark : scene.sparks) {
        const glm::vec3 sight = glm::normalize((spark.from + spark.to) / 2.0F - scene.camera.eye + 1e-4F);
        const glm::vec3 line = spark.to - spark.from;
        const glm::vec3 across = glm::normalize(glm::cross(line + scene.camera.above * 1e-3F, sight)) * spark.radius;
        const glm::vec3 cap = glm::cross(sight, across);
        const float span = glm::length(glm::cross(line, sight)) / spark.radius;
        const std::array<SparkPoint, 4> corners{
            {{spark.from - cap - across, {-1, -1, span}, {spark.colour, spark.opacity}},
             {spark.from - cap + across, {-1, 1, span}, {spark.colour, spark.opacity}},
             {spark.to + cap + across, {span + 1, 1, span}, {spark.colour, spark.opacity}},
             {spark.to + cap - across, {span + 1, -1, span}, {spark.colour, spark.opacity}}}};
        for (const int corner : {0, 1, 2, 0, 2, 3}) {
            spark_points_.push_back(corners[corner]);
        }
    }
    glDisable(GL_CULL_FACE);
    spark_.use();
    spark_.set("to_clip", to_clip);
    spark_triangles_.fill(spark_points_);
    spark_triangles_.draw();
    glEnable(GL_CULL_FACE);
}

} // namespace kheper
