#pragma once

#include "present/bake/lighting.hpp"
#include "present/look/material_painter.hpp"
#include "render/scene.hpp"
#include "sim/world.hpp"

#include <chrono>

namespace kheper {

Sky sky_of(const SkyDef& sky, const Aim& sun);

/// A level as a mesh, materials and light.
class Scenery {
public:
    /// Throws BadInput if a material's picture is broken.
    Scenery(const Level& level, const Defs& defs, const MaterialPainter& painter, const Cache& cache);

    /// The scene must have its camera. `lag` is how long before the world's tick the frame is, in seconds.
    void add_to(Scene& scene, const World& world, double lag);
    /// For a picture that must not be taken under plain light.
    void wait_for_light();
    /// The eye is used to the next frame's light at once.
    void forget() { exposure_ = 0; }

    [[nodiscard]] const Lighting& lighting() const { return lighting_; }

private:
    void build_shape();
    void adapt_to_light(Scene& scene);

    const Level& level_;
    const Defs& defs_;
    std::vector<DefId<MaterialDef>> layers_; ///< The materials in use.
    Materials materials_;
    Lighting lighting_;
    LevelShape shape_;
    ImageTexture lightmap_;
    std::optional<std::chrono::steady_clock::time_point> lit_since_;
    double exposure_ = 0;
    float exposed_at_ = 0; ///< In Scene::time.
};

} // namespace kheper
