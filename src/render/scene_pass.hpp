#pragma once

#include "render/shadow_pass.hpp"
#include "render/target.hpp"

namespace kheper {

/// Draws a scene's surfaces, sky and sparks, in unbounded light.
class ScenePass {
public:
    explicit ScenePass(const Path& shaders);

    void draw(const Scene& scene, const Target& target);

private:
    struct SparkPoint {
        glm::vec3 position{};
        glm::vec3 shape{}; ///< Along, across, and the streak's length, all in radii.
        glm::vec4 colour{};
    };

    void choose_lights(const Scene& scene);
    void draw_surfaces(const std::vector<Draw>& draws, const glm::mat4& to_clip) const;
    void draw_ghosts(const Scene& scene, const glm::mat4& to_clip) const;
    void draw_sky(const Scene& scene, const glm::mat4& to_clip) const;
    void draw_sparks(const Scene& scene, const glm::mat4& to_clip);

    ShadowPass shadows_;
    Shader surface_;
    Shader sky_;
    Shader spark_;
    ScreenFill screen_;
    Triangles spark_triangles_{3, 3, 4};
    std::vector<SparkPoint> spark_points_;
    std::vector<PointLight> lights_;
};

} // namespace kheper
