#pragma once

#include "level/plane.hpp"

#include <span>
#include <vector>

namespace kheper {

struct Facet {
    int source = 0; ///< Which of the given planes it lies on.
    Plane plane;
    std::vector<Vec3> corners; ///< Anticlockwise, seen from outside.
};

using Polyhedron = std::vector<Facet>;

/// The faces of the space behind all of `planes`. A plane with no normal, a repeat, or one that only grazes the solid
/// gives none. Where the planes leave it open, corners lie beyond `farthest_coordinate`.
Polyhedron carve(std::span<const Plane> planes);

double area_of(std::span<const Vec3> corners);
Vec3 centre_of(std::span<const Vec3> corners);

} // namespace kheper
