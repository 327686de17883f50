#include "level/build/patches.hpp"

#include "level/build/brushes.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr double half_thickness = 0.125; // units
constexpr double flatness = 1.5;         // The most, in units, that a triangle strays from the curve.
constexpr int most_cuts = 8;
constexpr std::size_t most_patch_triangles = 500'000;

Vec3 bezier(const Vec3& a, const Vec3& b, const Vec3& c, double t) {
    return glm::mix(glm::mix(a, b, t), glm::mix(b, c, t), t);
}

class PatchGrid {
public:
    explicit PatchGrid(const MapPatch& patch) : patch_(patch) {}

    /// `at` counts in spans of three control points: x down the rows, y along the columns.
    [[nodiscard]] Vec3 point(const Vec2& at) const {
        const int row = std::min(static_cast<int>(at.x), patch_.rows / 2 - 1);
        const int column = std::min(static_cast<int>(at.y), patch_.columns / 2 - 1);
        const auto across = [&](int r) {
            return bezier(control(r, 2 * column), control(r, 2 * column + 1), control(r, 2 * column + 2),
                          at.y - column);
        };
        return bezier(across(2 * row), across(2 * row + 1), across(2 * row + 2), at.x - row);
    }

    /// Taken a little inside the edge, where a cone's or cap's point has none.
    [[nodiscard]] Vec3 normal(const Vec2& at) const {
        constexpr double step = 1e-2;
        const Vec2 spans{patch_.rows / 2, patch_.columns / 2};
        const Vec2 inside = glm::clamp(at, Vec2{2 * step}, spans - 2 * step);
        return direction(cross(point(inside + Vec2{step, 0}) - point(inside - Vec2{step, 0}),
                               point(inside + Vec2{0, step}) - point(inside - Vec2{0, step})));
    }

    /// Where to cut down the rows (`axis` 0) or along the columns (1): more often where the curve bends more.
    [[nodiscard]] std::vector<double> cuts(int axis) const {
        const int spans = (axis == 0 ? patch_.rows : patch_.columns) / 2;
        const int lines = axis == 0 ? patch_.columns : patch_.rows;
        std::vector<double> places{0};
        for (int span = 0; span < spans; ++span) {
            double bulge = 0;
            for (int line = 0; line < lines; ++line) {
                const auto at = [&](int i) {
                    return axis == 0 ? control(2 * span + i, line) : control(line, 2 * span + i);
                };
                bulge = std::max(bulge, length(at(0) - 2.0 * at(1) + at(2)) / 4);
            }
            const int pieces = std::clamp(static_cast<int>(std::ceil(std::sqrt(bulge / flatness))), 1, most_cuts);
            for (int piece = 1; piece <= pieces; ++piece) {
                places.push_back(span + static_cast<double>(piece) / pieces);
            }
        }
        return places;
    }

private:
    [[nodiscard]] const Vec3& control(int row, int column) const {
        return patch_.controls[row * patch_.columns + column];
    }

    const MapPatch& patch_;
};

Polyhedron prism_around(const std::vector<SurfacePoint>& triangle, const Vec3& normal) {
    std::vector<Plane> planes{plane_through(triangle[0].position + normal * half_thickness, normal),
                              plane_through(triangle[0].position - normal * half_thickness, -normal)};
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3& corner = triangle[i].position;
        planes.push_back(plane_through(corner, direction(cross(triangle[(i + 1) % 3].position - corner, normal))));
    }
    return carve(planes);
}

void add_triangle(std::vector<SurfacePoint> points, const Texture& texture, const Defs& defs, Geometry& into) {
    constexpr double least_area = 0.01;
    const Vec3 twice_area = cross(points[1].position - points[0].position, points[2].position - points[0].position);
    if (length(twice_area) < 2 * least_area) {
        return;
    }
    const Vec3 normal = direction(twice_area);
    const DefId<MaterialDef> material = material_on(texture, glm::abs(normal), defs);
    if (const Polyhedron prism = prism_around(points, normal);
        (texture.contents & contents::stops_bodies) != 0 && !prism.empty()) {
        into.solids.push_back(make_hull(prism, std::vector(5, material), texture.contents));
    }
    if (texture.look == Texture::Look::hidden) {
        return;
    }
    const TextureAxes axes = paraxial_axes(normal);
    for (SurfacePoint& point : points) {
        point.normal = dot(point.normal, normal) > 0.5 ? point.normal : normal;
        point.texel = axes.at(point.position);
    }
    into.surfaces.push_back({std::move(points), material, texture.look == Texture::Look::sky});
    into.surfaces.push_back(back_of(into.surfaces.back()));
}

} // namespace

void add_patch(LevelDraft& draft, const MapPatch& patch, const Texture& texture, Geometry& into) {
    const PatchGrid grid(patch);
    const std::vector<double> rows = grid.cuts(0);
    const std::vector<double> columns = grid.cuts(1);
    draft.patch_triangles += 2 * (rows.size() - 1) * (columns.size() - 1);
    if (draft.patch_triangles > most_patch_triangles) {
        throw BadInput({draft.map.path, patch.line,
                        fmt::format("the patches come to more than {} triangles", most_patch_triangles)});
    }
    const auto corner = [&](std::size_t row, std::size_t column) {
        const Vec2 at{rows[row], columns[column]};
        return SurfacePoint{.position = grid.point(at), .normal = grid.normal(at)};
    };
    for (std::size_t row = 1; row < rows.size(); ++row) {
        for (std::size_t column = 1; column < columns.size(); ++column) {
            const SurfacePoint first = corner(row - 1, column - 1);
            const SurfacePoint opposite = corner(row, column);
            add_triangle({first, corner(row, column - 1), opposite}, texture, draft.defs, into);
            add_triangle({first, opposite, corner(row - 1, column)}, texture, draft.defs, into);
        }
    }
}

} // namespace kheper
