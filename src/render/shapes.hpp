// The two kinds of lit geometry: a level, which has textures and baked light, and models, which are skinned.
#pragma once

#include "render/mesh.hpp"
#include "render/texture.hpp"

namespace kheper {

struct LevelPoint {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec3 texture{}; ///< Repeats across and down, then the layer of the Materials.
    float glow = 0;
    float gloss = 0;
    float metal = 0;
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

    Mesh mesh{3, 3, 3, 4, 2, 4};
    std::vector<Chunk> solid;
    std::vector<Chunk> glazing; ///< Seen through.
    std::vector<Chunk> cut;     ///< Those of `glazing` whose pictures are solid in places, and hide what is behind.
    std::vector<Chunk> sky;     ///< Show the sky, hide what is behind them, and cast no shadow.
};

/// Colours are the square roots of linear ones, so that a byte is enough.
struct ModelPoint {
    static constexpr float brightest_glow = 16;
    static constexpr std::int8_t in_hull = -127; ///< model.glsl swells those into an outline, or drops them.

    glm::vec3 position{};
    glm::i8vec4 normal{}; ///< The last is its piece, or `in_hull`.
    Pixel colour{255};    ///< The last is opacity.
    Pixel glow{};         ///< The last is the square root of its strength, as a share of the brightest.
    Pixel finish{};       ///< Metal, roughness, the opacity that it is cut away below, and half its normal map's depth.
    Pixel limbs{};
    Pixel weights{255, 0, 0, 0}; ///< Of those limbs, the greatest first.
    glm::vec2 texel{};
    Pixel maps{}; ///< The pictures of colour, finish, normals and glow, counting from 1. Zero is none.
};

/// A model's triangles at several levels of detail, the finest first.
struct ModelMesh {
    struct Detail {
        float error = 0; ///< Units that it strays from the finest.
        int first_index = 0;
        int index_count = 0;
        int hull_count = 0; ///< Of the indices that follow.
    };

    Polygons<ModelPoint> polygons;
    std::vector<Detail> details;
    int limb_count = 0;
    bool is_two_sided = false;
};

/// The same on the GPU. Each limb is placed by a matrix of its own.
struct ModelShape {
    /// `pictures` must outlive it, and may be null.
    ModelShape(const ModelMesh& source, const TextureArray* pictures)
        : details(source.details), limb_count(source.limb_count), is_two_sided(source.is_two_sided), maps(pictures) {
        mesh.fill(source.polygons);
    }

    using enum Mesh::Attribute::Type;
    Mesh mesh{3, signed_shares, shares, shares, shares, bytes, shares, 2, bytes};
    std::vector<ModelMesh::Detail> details;
    int limb_count;
    bool is_two_sided;
    const TextureArray* maps;
};

} // namespace kheper
