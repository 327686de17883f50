#pragma once

#include "render/atmosphere_pass.hpp"
#include "render/picture_options.hpp"
#include "render/probe.hpp"
#include "render/shadow_pass.hpp"
#include "render/spark_pass.hpp"
#include "render/target.hpp"

namespace kheper {

/// Draws a scene's surfaces, sky and sparks: in unbounded light, or at low quality as the display shows them.
class ScenePass {
public:
    ScenePass(const Path& shaders, const PictureOptions& options);

    void draw(const Scene& scene, const Target& target);

private:
    /// What it takes to draw the probe.
    struct Reflections {
        Reflections(const Path& shaders, const PictureOptions& options);

        Probe probe;
        Shader level;
        Shader sky;
        Shader sky_faces;
    };

    void use(const Shader& shader, const Scene& scene, const glm::mat4& to_clip) const;
    void choose_lights(const Scene& scene);
    void chart_sky(const Scene& scene);
    void draw_probe(const Scene& scene, const Reflections& reflections);
    void draw_models(const Scene& scene, std::span<const Draw> draws, const glm::mat4& to_clip,
                     const Batches::Tolerance& tolerance);
    void draw_sky(const Scene& scene, const glm::mat4& to_clip, const Shader& sky, const Shader& sky_faces);
    void draw_ghosts(const Scene& scene, const glm::mat4& to_clip, const Batches::Tolerance& tolerance);

    PictureOptions options_;
    std::optional<ShadowPass> shadows_;
    std::optional<Reflections> reflections_;
    std::optional<AtmospherePass> atmosphere_;
    Shader level_;
    Shader cut_level_;
    Shader models_;
    Shader textured_models_;
    Shader ghosts_;
    Shader sky_;
    Shader sky_faces_;
    Shader sky_charter_;
    SparkPass sparks_;
    Target sky_chart_; ///< The whole sky, drawn once, for the low preset.
    Sky charted_;
    ScreenFill screen_;
    Batches batches_;
    std::vector<PointLight> lights_;
    std::array<glm::vec4, 16> light_rows_{}; ///< For each, its place and reach, then its colour.
    int light_count_ = 0;
};

/// The words that select these options in a shader.
std::string variant_for(const PictureOptions& options);
/// Gives `shader`, which is in use, the colours that the options swap.
void offer_swaps(const Shader& shader, const PictureOptions& options);

} // namespace kheper
