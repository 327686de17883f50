#pragma once

#include "present/frieze/painter.hpp"
#include "present/look/facade.hpp"
#include "present/look/material_painter.hpp"
#include "sim/world.hpp"

namespace kheper {

/// A level as a wall painting. What the plane cuts is painted boldly, just as it is collided with. What lies behind is
/// scenery, which is smaller, slower and paler the deeper it is. What lies in front is left out.
class PaintedWall {
public:
    /// Throws BadInput if a material's picture is broken.
    PaintedWall(const Level& level, const Defs& defs, const MaterialPainter& painter);

    /// The painting must have its middle. `lag` is how long before the world's tick the frame is, in seconds.
    void add_to(Scene& scene, const World& world, double lag) const;

private:
    /// Strokes that are placed, and skipped, together.
    struct Patch {
        Polygons<PaintPoint> strokes;
        Vec2 least{infinity};
        Vec2 most{-infinity};
        double scale = 1;
        int machine = -1;
    };

    Patch& add_patch(std::span<const Vec2> corners, double scale, int machine);
    void fill(Patch& patch, std::span<const Vec2> corners, DefId<MaterialDef> material, double haze) const;
    void paint_scenery();
    void paint_solids(const HullTree& solids, int machine);
    void paint_edges(std::span<const Vec2> corners, const HullTree& solids, DefId<MaterialDef> material, int machine);

    const Level& level_;
    const Defs& defs_;
    Facades facades_{defs_};
    std::vector<DefId<MaterialDef>> layers_;
    Materials materials_;
    std::vector<Patch> patches_; ///< From the back.
};

/// Where the XZ plane at `y` cuts the hull, anticlockwise. Fewer than three corners if it misses.
std::vector<Vec2> section_of(const Hull& hull, double y);

} // namespace kheper
