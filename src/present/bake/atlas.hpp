// Where each face of a level keeps its light, in one picture. A sample of light is a lumel.
#pragma once

#include "defs/defs.hpp"
#include "level/level.hpp"

namespace kheper {

struct Face {
    const Surface* surface = nullptr;
    int mover = 0; ///< Zero for the fixed level, else one more than its machine's index.
    Vec3 offset{}; ///< Where its machine starts.
    Box bounds;
    bool is_clear = false; ///< Light goes through it.

    // Its chart lies along axes that depend only on its plane, so that flush faces take their samples in step.
    Vec3 normal{};
    Vec3 across{};
    Vec3 down{};
    double spacing = 0;  ///< Units between lumels.
    glm::ivec2 first{};  ///< The place of its first lumel along those axes, in lumels.
    glm::ivec2 size{};   ///< Zero for the sky.
    glm::ivec2 corner{}; ///< In the atlas.

    /// In units along its axes.
    [[nodiscard]] Vec2 flattened(const Vec3& point) const { return {dot(point, across), dot(point, down)}; }
    /// In the atlas, where each lumel's centre is at whole numbers.
    [[nodiscard]] Vec2 lumel_at(const Vec3& point) const { return Vec2{corner - first} + flattened(point) / spacing; }
};

struct Atlas {
    /// Leaves out the faces that are buried in one solid. `level` must outlive it.
    Atlas(const Level& level, const Defs& defs);

    std::vector<Face> faces;
    glm::ivec2 size{};
};

} // namespace kheper
