#pragma once

#include "render/scene.hpp"
#include "render/shader.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace kheper {

/// What a pass can see. Places are relative to the eye.
class Frustum {
public:
    Frustum(const glm::mat4& to_clip, const glm::vec3& eye);

    [[nodiscard]] bool sees(const Sphere& sphere) const;
    [[nodiscard]] float distance_to(const Sphere& sphere) const { return glm::distance(sphere.centre, eye_); }

private:
    std::array<glm::vec4, 4> sides_{};
    glm::vec3 eye_;
};

/// Turns lists of things into few calls: a handful for a level, and one for each model at each detail, however many.
class Batches {
public:
    static constexpr int rows_unit = 0; ///< The texture unit of limbs and movers.
    static constexpr int maps_unit = 1; ///< That of a model's pictures.

    /// How far a simpler mesh may stray, in units.
    struct Tolerance {
        float error = 0;
        float error_per_unit = 0; ///< Of its distance.
    };

    struct ModelPass {
        const Shader& plain;
        const Shader& textured;
        Tolerance tolerance;
        bool has_outlines = false;
        bool culls = true; ///< Whether back faces are culled as it begins, and must be when it ends.
    };

    enum class Order : std::uint8_t {
        any,
        near_first, ///< Roughly, so that little that is hidden is shaded.
        far_first,  ///< Exactly, for what is seen through.
    };

    /// Comes before a frame's draws.
    void begin(const Scene& scene) { movers_.fill(scene.movers, rows_unit); }
    /// Draws with the shader in use.
    void draw(const Scene& scene, std::span<const LevelShape::Chunk> chunks, const Frustum& frustum, Order order);
    /// Both of its shaders must have been given the pass's uniforms.
    void draw(const Scene& scene, std::span<const Draw> draws, const Frustum& frustum, const ModelPass& pass);

private:
    static constexpr std::size_t frames_in_flight = 3;
    static constexpr std::size_t lists_in_a_frame = 6; ///< Two of shadows, the held, the solid and two of ghosts.

    /// Of the level's indices.
    struct Range {
        float distance = 0; ///< To its nearest chunk.
        int first = 0;
        int end = 0;
    };

    struct Instance {
        const ModelMesh::Detail* detail = nullptr;
        const Draw* draw = nullptr;
    };

    void join_ranges_after(std::size_t kept);
    void fill_limbs(const Scene& scene);

    std::vector<Range> ranges_;
    std::vector<Instance> instances_;
    std::vector<glm::vec4> rows_;
    RowTexture movers_{frames_in_flight};
    RowTexture limbs_{frames_in_flight * lists_in_a_frame};
};

} // namespace kheper
