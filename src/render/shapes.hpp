// The two kinds of lit geometry: a level, which has textures and baked light, and models, which are painted.
#pragma once

#include "render/mesh.hpp"

namespace kheper {

struct LevelPoint {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec3 texture{}; ///< Repeats across and down, then the layer of the Materials.
    float glow = 0;
    float gloss = 0;
    float mover = 0;      ///< In Scene::movers.
    glm::vec2 lightmap{}; ///< From 0 to 1 across the atlas.
    glm::vec4 chart{};    ///< The least and the most that this may be: at a smoothed edge, a pixel overshoots it.
};

struct Sphere {
    glm::vec3 centre{};
    float radius = 0;
};

/// A whole level in one mesh, cut into chunks so that those out of sight are skipped. The chunks of
/// one list lie together in the mesh.
struct LevelShape {
    struct Chunk {
        Sphere bounds;
        int first_index = 0;
        int index_count = 0;
    };

    Mesh mesh{3, 3, 3, 3, 2, 4};
    std::vector<Chunk> solid;
    std::vector<Chunk> glazing; ///< Seen through.
    std::vector<Chunk> sky;     ///< Show the sky, hide what is behind them, and cast no shadow.
};

struct ModelPoint {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec3 colour{}; ///< Linear.
    float glow = 0;
    float gloss = 0;
    float limb = 0;
};

/// Rigid limbs, each placed by a matrix of its own.
struct ModelShape {
    Mesh fine{3, 3, 3, 3};
    Mesh coarse{3, 3, 3, 3}; ///< With no bevels: for distance, shadows and the low preset.
    int limb_count = 0;
};

} // namespace kheper
