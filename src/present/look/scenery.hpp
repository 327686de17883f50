#pragma once

#include "present/look/patterns.hpp"
#include "render/scene.hpp"
#include "sim/world.hpp"

namespace kheper {

/// A level as meshes, materials and lamps.
class Scenery {
public:
    Scenery(const Level& level, const Defs& defs, const Patterns& patterns);

    /// `lag` is how long before the world's tick the frame is, in seconds.
    void add_to(Scene& scene, const World& world, double lag) const;

private:
    struct Piece {
        Mesh solid;
        Mesh glazing;
        Mesh sky;
    };

    [[nodiscard]] Piece build(const std::vector<Surface>& surfaces) const;

    const Level& level_;
    const Defs& defs_;
    std::vector<DefId<MaterialDef>> layers_; ///< The materials in use.
    Materials materials_;
    Piece fixed_;
    std::vector<Piece> machines_;
};

} // namespace kheper
