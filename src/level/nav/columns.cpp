#include "level/nav/columns.hpp"

#include <recastnavigation/Recast.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace kheper {
namespace {

/// For ground that holds up the edge of a body's box, but perhaps not its middle.
constexpr unsigned char fringe_area = 1;

struct Column {
    double bottom = 0;
    double top = 0;
    double top_normal_z = 1;
};

/// A column in Recast's units.
struct Span {
    unsigned short top = 0;
    unsigned short bottom = 0;
    unsigned char area = RC_NULL_AREA;

    bool operator==(const Span&) const = default;
};

/// A rectangle of cells that have the same span.
struct Slab {
    Span span;
    glm::ivec2 first{};
    glm::ivec2 end{};
};

/// The heights at which a square of side `2 × half` at `centre` is inside the hull.
Column column_of(const Hull& hull, const Vec2& centre, double half) {
    Column column{hull.bounds.min.z, hull.bounds.max.z};
    for (const Slant& slant : hull.slants) {
        const Vec3& normal = slant.plane.normal;
        const double room =
            slant.plane.offset - dot(Vec2{normal}, centre) + (std::abs(normal.x) + std::abs(normal.y)) * half;
        if (std::abs(normal.z) < 1e-9) {
            column.top = room < 0 ? -infinity : column.top;
        } else if (normal.z < 0) {
            column.bottom = std::max(column.bottom, room / normal.z);
        } else if (room / normal.z < column.top) {
            column.top = room / normal.z;
            column.top_normal_z = normal.z;
        }
    }
    return column;
}

class Slicer {
public:
    Slicer(const Walker& walker, const NavGrid& grid)
        : walker_(walker), grid_(grid), half_(walker.width / 2 - contact_slack) {}

    void slice(const Hull& hull, bool harms, std::vector<Slab>& slabs) const {
        if (!harms && (hull.contents & contents::stops_bodies) == 0) {
            return;
        }
        const std::vector<int> xs = cuts_of(hull, 0);
        const std::vector<int> ys = cuts_of(hull, 1);
        for (std::size_t row = 0; row + 1 < ys.size(); ++row) {
            std::optional<Span> before;
            for (std::size_t at = 0; at + 1 < xs.size(); ++at) {
                const std::optional<Span> span = span_of(hull, harms, grid_.centre_of(xs[at], ys[row]));
                if (span && span == before) {
                    slabs.back().end.x = xs[at + 1];
                } else if (span) {
                    slabs.push_back({*span, {xs[at], ys[row]}, {xs[at + 1], ys[row + 1]}});
                }
                before = span;
            }
        }
    }

private:
    /// The cells along `axis` at which the hull's span may change, and the cell after its last. A box has only its
    /// middle and a fringe on each side.
    [[nodiscard]] std::vector<int> cuts_of(const Hull& hull, int axis) const {
        const double low = hull.bounds.min[axis];
        const double high = hull.bounds.max[axis];
        const auto cell_at = [&](double place) {
            return std::clamp(static_cast<int>(std::floor((place - grid_.region.min[axis]) / grid_.cell)), 0,
                              grid_.side - 1);
        };
        const auto is_over = [&](int cell) {
            const double centre = grid_.centre_of(cell, cell)[axis];
            return low <= centre && centre <= high;
        };
        std::vector<int> cuts{cell_at(low - half_)};
        const int last = cell_at(high + half_);
        for (int cell = cuts.front() + 1; cell <= last; ++cell) {
            if (!hull.slants.empty() || is_over(cell) != is_over(cell - 1)) {
                cuts.push_back(cell);
            }
        }
        cuts.push_back(last + 1);
        return cuts;
    }

    [[nodiscard]] std::optional<Span> span_of(const Hull& hull, bool harms, const Vec2& centre) const {
        const Column column = column_of(hull, centre, grid_.cell / 2 + half_);
        if (column.top <= column.bottom) {
            return std::nullopt;
        }
        Span span{level_at(column.top + (harms ? 3 : 1) * nav_cell_height), level_at(column.bottom)};
        if (!harms && column.top_normal_z >= walker_.least_floor_z) {
            span.area = holds(hull, {centre, column.top - 1}) ? RC_WALKABLE_AREA : fringe_area;
        }
        return span;
    }

    [[nodiscard]] unsigned short level_at(double z) const {
        return static_cast<unsigned short>(
            std::clamp((z - grid_.region.min.z) / nav_cell_height, 0.0, double{RC_SPAN_MAX_HEIGHT}));
    }

    const Walker& walker_;
    const NavGrid& grid_;
    double half_;
};

/// Keeps the fringe where there is ground under it, as on stairs, and drops it where it hangs over a ledge.
void trim_overhangs(const HullTree& solids, const Walker& walker, const NavGrid& grid, rcHeightfield& field) {
    for (int cell = 0; cell < field.width * field.height; ++cell) {
        for (rcSpan* span = field.spans[cell]; span != nullptr; span = span->next) {
            if (span->area == fringe_area) {
                const Vec3 top{grid.centre_of(cell % field.width, cell / field.width),
                               grid.region.min.z + span->smax * nav_cell_height};
                Contact ground;
                solids.cast(top, -up * (walker.step + walker.width / 2 + grid.cell), contents::stops_bodies, ground);
                span->area = ground ? RC_WALKABLE_AREA : RC_NULL_AREA;
            }
        }
    }
}

} // namespace

void add_columns(const Terrain& terrain, const Walker& walker, const NavGrid& grid, rcContext& context,
                 rcHeightfield& field) {
    const Slicer slicer(walker, grid);
    const Box reach = grid.region.grown(walker.width);
    std::vector<Slab> slabs;
    terrain.solids.near(reach, [&](const Hull& hull) { slicer.slice(hull, false, slabs); });
    terrain.hazards.near(reach, [&](const Hull& hull) { slicer.slice(hull, true, slabs); });
    // Lowest first: Recast gives a span's top the area of any lower one that is merged into it later.
    std::ranges::stable_sort(slabs, {}, [](const Slab& slab) { return slab.span.top; });
    for (const auto& [span, first, end] : slabs) {
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                rcAddSpan(&context, field, x, y, span.bottom, span.top, span.area, 1);
            }
        }
    }
    trim_overhangs(terrain.solids, walker, grid, field);
}

} // namespace kheper
