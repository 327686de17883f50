// A convex solid, and the tests of boxes and rays against one.
//
// A swept box is stopped only if a box `contact_slack` smaller on every side would be, and then it stops at exact
// touch. So a box resting on a floor cannot catch the edge of the next flush brush, and rounding never counts as a
// collision. It is the box that shrinks and not the hull, since shrunken hulls would leave a notch at every seam.
#pragma once

#include "core/box.hpp"
#include "defs/def_id.hpp"
#include "level/collision/contents.hpp"
#include "level/collision/polyhedron.hpp"

#include <array>

namespace kheper {

inline constexpr double contact_slack = 1.0 / 32;

struct Slant {
    Plane plane;
    DefId<MaterialDef> material;
};

struct Hull {
    /// The six axial sides. Most brushes have no others.
    Box bounds;
    /// Sloping faces, and the bevels that keep a box from hitting thin air beyond a sloping edge.
    std::vector<Slant> slants;
    /// Of the axial sides: -X, +X, -Y, +Y, -Z, +Z.
    std::array<DefId<MaterialDef>, 6> materials{};
    Contents contents = contents::solid;
};

/// `materials` has one entry for each plane that `solid` was carved from.
Hull make_hull(const Polyhedron& solid, std::span<const DefId<MaterialDef>> materials, Contents contents);

/// The first thing met along a path. Testing more hulls with the same Contact keeps the nearest.
struct Contact {
    double fraction = 1;     ///< Of the path that is free.
    double entry = infinity; ///< Where the slack would run out. Contacts are ranked by this.
    double depth = 0;        ///< How far in the path began.
    Vec3 normal{};
    DefId<MaterialDef> material;

    explicit operator bool() const { return entry != infinity; }
};

/// True if this hull is the nearest so far. A box that starts inside may move out or along, but no deeper.
bool sweep_box(const Hull& hull, const Box& box, const Vec3& travel, Contact& nearest);

/// True if this hull is the nearest so far. A ray that starts inside is stopped at once.
bool cast_ray(const Hull& hull, const Vec3& from, const Vec3& travel, Contact& nearest);

/// Whether `box` is in deeper than the slack.
bool overlaps(const Hull& hull, const Box& box);

bool holds(const Hull& hull, const Vec3& point);

} // namespace kheper
