#pragma once

#include "render/scene.hpp"
#include "render/shader.hpp"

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

/// Turns lists of things into few calls: one for a level, and one for each model however many there are of it.
class Batches {
public:
    static constexpr int rows_unit = 0; ///< The texture unit of limbs and movers.

    enum class Order : bool { near_first, far_first };

    /// Each of these draws with `shader`, which must be in use.
    void draw(const Scene& scene, std::span<const LevelShape::Chunk> chunks, const Frustum& frustum, Order order);
    /// Models farther than `fine_within` are coarse.
    void draw(const Scene& scene, std::span<const Draw> draws, const Frustum& frustum, float fine_within,
              const Shader& shader);

private:
    std::vector<std::pair<float, const LevelShape::Chunk*>> chunks_;
    std::vector<int> counts_;
    std::vector<std::uintptr_t> offsets_;
    std::vector<std::pair<const Mesh*, const Draw*>> instances_;
    std::vector<glm::vec4> rows_;
    RowTexture texture_;
};

} // namespace kheper
