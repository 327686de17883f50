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

/// Turns lists of things into few calls: a handful for a level, and one for each model however many there are of it.
class Batches {
public:
    static constexpr int rows_unit = 0; ///< The texture unit of limbs and movers.

    enum class Order : std::uint8_t {
        any,
        near_first, ///< Roughly, so that little that is hidden is shaded.
        far_first,  ///< Exactly, for what is seen through.
    };

    /// Comes before a frame's draws.
    void begin(const Scene& scene) { movers_.fill(scene.movers, rows_unit); }
    /// Draws with the shader in use.
    void draw(const Scene& scene, std::span<const LevelShape::Chunk> chunks, const Frustum& frustum, Order order);
    /// Draws with `shader`, which must be in use. Models farther than `fine_within` are coarse.
    void draw(const Scene& scene, std::span<const Draw> draws, const Frustum& frustum, float fine_within,
              const Shader& shader);

private:
    static constexpr std::size_t frames_in_flight = 3;
    static constexpr std::size_t lists_in_a_frame = 6; ///< Two of shadows, the held, the solid and two of ghosts.

    /// Of the level's indices.
    struct Range {
        float distance = 0; ///< To its nearest chunk.
        int first = 0;
        int end = 0;
    };

    void join_ranges_after(std::size_t kept);

    std::vector<Range> ranges_;
    std::vector<std::pair<const Mesh*, const Draw*>> instances_;
    std::vector<glm::vec4> rows_;
    RowTexture movers_{frames_in_flight};
    RowTexture limbs_{frames_in_flight * lists_in_a_frame};
};

} // namespace kheper
