// Brushes as Recast's solid columns.
#pragma once

#include "level/nav/bake.hpp"

class rcContext;      // NOLINT(readability-identifier-naming): Recast's name
struct rcHeightfield; // NOLINT(readability-identifier-naming): Recast's name

namespace kheper {

inline constexpr double nav_cell_height = 3;

/// The cells of a tile and its border.
struct NavGrid {
    Box region;
    double cell = 0; ///< Units across each.
    int side = 0;    ///< Cells across the region.

    [[nodiscard]] Vec2 centre_of(int x, int y) const { return Vec2{region.min} + (Vec2{x, y} + 0.5) * cell; }
};

/// Brushes go in as whole columns, grown by half the body's width, so that the mesh is where the middle of its box can
/// be: Recast's round erosion gets that wrong beside stairs. `field` is empty, and has the cells of `grid`.
void add_columns(const Terrain& terrain, const Walker& walker, const NavGrid& grid, rcContext& context,
                 rcHeightfield& field);

} // namespace kheper
