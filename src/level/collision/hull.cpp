#include "level/collision/hull.hpp"

namespace kheper {
namespace {

Vec3 axial_normal(int side) {
    Vec3 normal{};
    normal[side / 2] = side % 2 == 0 ? -1 : 1;
    return normal;
}

/// Calls `visit(gap, closing, side)` for each side until it returns false: how far the box is outside that side, and
/// how much of that its travel takes away. Sides 0 to 5 are the axial ones.
template <class Visit>
bool for_each_side(const Hull& hull, const Box& box, const Vec3& travel, const Visit& visit) {
    const Box& bounds = hull.bounds;
    // Z comes first, since a floor is the side that most often rules a hull out.
    if (!visit(box.min.z - bounds.max.z, -travel.z, 5) || !visit(bounds.min.z - box.max.z, travel.z, 4) ||
        !visit(bounds.min.x - box.max.x, travel.x, 0) || !visit(box.min.x - bounds.max.x, -travel.x, 1) ||
        !visit(bounds.min.y - box.max.y, travel.y, 2) || !visit(box.min.y - bounds.max.y, -travel.y, 3)) {
        return false;
    }
    const Vec3 centre = box.centre();
    const Vec3 half = box.max - centre;
    int side = 6;
    for (const Slant& slant : hull.slants) {
        const Vec3& normal = slant.plane.normal;
        if (!visit(slant.plane.distance(centre) - dot(glm::abs(normal), half), -dot(normal, travel), side++)) {
            return false;
        }
    }
    return true;
}

/// How a box on a straight path meets a hull.
struct Passage {
    double enter = -infinity;
    double leave = 1;
    // The side entered last or, if the path starts inside them all, the nearest one.
    double gap = -infinity;
    double closing = 0;
    int side = 0;

    [[nodiscard]] bool starts_inside() const { return enter < 0; }
};

bool find_passage(const Hull& hull, const Box& box, const Vec3& travel, Passage& passage) {
    return for_each_side(hull, box, travel, [&](double gap, double closing, int side) {
        if (gap >= 0) {
            if (closing <= gap) {
                return false;
            }
            if (const double enter = gap / closing; enter > passage.enter) {
                passage = {enter, passage.leave, gap, closing, side};
            }
        } else {
            if (closing < gap) {
                passage.leave = std::min(passage.leave, gap / closing);
            }
            if (passage.starts_inside() && gap > passage.gap) {
                passage = {passage.enter, passage.leave, gap, closing, side};
            }
        }
        return passage.enter <= passage.leave;
    });
}

/// `passage` is that of a box made smaller by `slack`. The contact is where the whole box touches.
bool keep_if_nearer(const Hull& hull, const Passage& passage, double slack, Contact& nearest) {
    const double entry = std::max(passage.enter, 0.0);
    if (entry >= nearest.entry) {
        return false;
    }
    const bool axial = passage.side < 6;
    const Vec3 normal = axial ? axial_normal(passage.side) : hull.slants[passage.side - 6].plane.normal;
    const double gap = passage.gap - dot(glm::abs(normal), Vec3{slack});
    nearest = {.fraction = gap > 0 ? gap / passage.closing : 0,
               .entry = entry,
               .depth = std::max(-gap, 0.0),
               .normal = normal,
               .material = axial ? hull.materials[passage.side] : hull.slants[passage.side - 6].material};
    return true;
}

class HullMaker {
public:
    HullMaker(const Polyhedron& solid, std::span<const DefId<MaterialDef>> materials)
        : solid_(solid), materials_(materials) {}

    Hull make() && {
        for (const Facet& facet : solid_) {
            for (const Vec3& corner : facet.corners) {
                hull_.bounds.add(corner);
            }
            if (is_new(facet.plane.normal)) {
                hull_.slants.push_back({facet.plane, materials_[facet.source]});
            }
        }
        for (int side = 0; side < 6; ++side) {
            hull_.materials[side] = material_facing(axial_normal(side));
        }
        for (const Facet& facet : solid_) {
            for (std::size_t i = 0; i < facet.corners.size(); ++i) {
                bevel(facet.corners[i], facet.corners[(i + 1) % facet.corners.size()]);
            }
        }
        return std::move(hull_);
    }

private:
    /// A box's edges run along the axes, so the planes that can part it from an edge contain that edge and an axis.
    void bevel(const Vec3& from, const Vec3& to) {
        for (int side = 0; side < 6; ++side) {
            const Plane plane = plane_through(from, direction(cross(to - from, axial_normal(side))));
            if (plane.normal != Vec3{} && is_new(plane.normal) && has_all_behind(plane)) {
                hull_.slants.push_back({plane, material_facing(plane.normal)});
            }
        }
    }

    [[nodiscard]] bool is_new(const Vec3& normal) const {
        constexpr double parallel = 1 - 1e-14;
        const Vec3 lean = glm::abs(normal);
        return std::max({lean.x, lean.y, lean.z}) < parallel &&
               std::ranges::none_of(
                   hull_.slants, [&](const Slant& slant) { return dot(slant.plane.normal, normal) > parallel; });
    }

    [[nodiscard]] bool has_all_behind(const Plane& plane) const {
        return std::ranges::all_of(solid_, [&](const Facet& facet) {
            return std::ranges::all_of(facet.corners, [&](const Vec3& at) { return plane.distance(at) < 1e-5; });
        });
    }

    [[nodiscard]] DefId<MaterialDef> material_facing(const Vec3& normal) const {
        const auto agreement = [&](const Facet& facet) { return dot(facet.plane.normal, normal); };
        return materials_[std::ranges::max_element(solid_, {}, agreement)->source];
    }

    const Polyhedron& solid_;
    std::span<const DefId<MaterialDef>> materials_;
    Hull hull_;
};

} // namespace

Hull make_hull(const Polyhedron& solid, std::span<const DefId<MaterialDef>> materials, Contents contents) {
    Hull hull = HullMaker(solid, materials).make();
    hull.contents = contents;
    return hull;
}

[[gnu::flatten]] bool sweep_box(const Hull& hull, const Box& box, const Vec3& travel, Contact& nearest) {
    constexpr double rounding = 1e-9;
    Passage passage;
    return find_passage(hull, box.grown(-contact_slack), travel, passage) && passage.closing > rounding &&
           keep_if_nearer(hull, passage, contact_slack, nearest);
}

[[gnu::flatten]] bool cast_ray(const Hull& hull, const Vec3& from, const Vec3& travel, Contact& nearest) {
    Passage passage;
    return find_passage(hull, {from, from}, travel, passage) && keep_if_nearer(hull, passage, 0, nearest);
}

bool overlaps(const Hull& hull, const Box& box) {
    // A little more than the slack, so that no place which a sweep allows is an overlap.
    return for_each_side(hull, box.grown(-contact_slack - 1e-4), {}, [](double gap, double, int) { return gap < 0; });
}

bool holds(const Hull& hull, const Vec3& point) {
    return for_each_side(hull, {point, point}, {}, [](double gap, double, int) { return gap <= 0; });
}

} // namespace kheper
