#include "level/nav/columns.hpp"

#include <recastnavigation/Recast.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace kheper {
namespace {

/// For ground that holds up the edge of a body's box, but perhaps not its middle.
constexpr unsigned char fringe_area = 1;

/// A column in Recast's units.
struct Span {
    unsigned short top = 0;
    unsigned short bottom = 0;
    unsigned char area = RC_NULL_AREA;
    bool exists = false;

    bool operator==(const Span&) const = default;
};

/// A rectangle of cells that have the same span.
struct Slab {
    Span span;
    glm::ivec2 first{};
    glm::ivec2 end{};
};

/// For two cells of a row at once.
using Pair [[gnu::vector_size(16)]] = double;
using PairTruths = decltype(Pair{} < Pair{});

struct Columns {
    Pair bottom;
    Pair top;
    Pair top_normal_z;
};

/// The heights at which a square of side `2 × half` around `x`, `y` is inside the hull.
Columns columns_of(const Hull& hull, Pair x, double y, double half) {
    Columns columns{Pair{} + hull.bounds.min.z, Pair{} + hull.bounds.max.z, Pair{1, 1}};
    for (const Slant& slant : hull.slants) {
        const Vec3& normal = slant.plane.normal;
        const Pair room =
            slant.plane.offset - (normal.x * x + normal.y * y) + (std::abs(normal.x) + std::abs(normal.y)) * half;
        if (std::abs(normal.z) < 1e-9) {
            columns.top = room < 0 ? -infinity : columns.top;
        } else if (const Pair height = room / normal.z; normal.z < 0) {
            columns.bottom = columns.bottom < height ? height : columns.bottom;
        } else {
            columns.top_normal_z = height < columns.top ? normal.z : columns.top_normal_z;
            columns.top = height < columns.top ? height : columns.top;
        }
    }
    return columns;
}

/// The same as `holds`, for points that are not above the hull.
PairTruths holds_each(const Hull& hull, Pair x, double y, Pair z) {
    const Box& box = hull.bounds;
    PairTruths held = (box.min.x <= x) & (x <= box.max.x) & (box.min.z <= z);
    for (const Slant& slant : hull.slants) {
        const Vec3& normal = slant.plane.normal;
        held &= normal.x * x + normal.y * y + normal.z * z <= slant.plane.offset;
    }
    return box.min.y <= y && y <= box.max.y ? held : PairTruths{};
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
        std::vector<Span> spans(xs.size());
        for (std::size_t row = 0; row + 1 < ys.size(); ++row) {
            for (std::size_t at = 0; at + 1 < xs.size(); at += 2) {
                const Pair x{grid_.centre_of(xs[at], 0).x, grid_.centre_of(xs[at + 1], 0).x};
                find_spans(hull, harms, x, grid_.centre_of(0, ys[row]).y, std::span(spans).subspan(at).first<2>());
            }
            for (std::size_t at = 0, end = 1; end < xs.size(); ++end) {
                if (end + 1 < xs.size() && spans[end] == spans[at]) {
                    continue;
                }
                if (spans[at].exists) {
                    slabs.push_back({spans[at], {xs[at], ys[row]}, {xs[end], ys[row + 1]}});
                }
                at = end;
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

    void find_spans(const Hull& hull, bool harms, Pair x, double y, std::span<Span, 2> spans) const {
        const Columns columns = columns_of(hull, x, y, grid_.cell / 2 + half_);
        const PairTruths exists = columns.top > columns.bottom;
        if ((exists[0] | exists[1]) == 0) {
            std::ranges::fill(spans, Span{});
            return;
        }
        const Pair top = levels_at(columns.top + (harms ? 3 : 1) * nav_cell_height);
        const Pair bottom = levels_at(columns.bottom);
        const PairTruths held = holds_each(hull, x, y, columns.top - 1);
        const PairTruths area = (columns.top_normal_z >= (harms ? infinity : walker_.least_floor_z)) &
                                ((held & RC_WALKABLE_AREA) | (~held & fringe_area));
        for (const int cell : {0, 1}) {
            spans[cell] = {static_cast<unsigned short>(top[cell]), static_cast<unsigned short>(bottom[cell]),
                           static_cast<unsigned char>(area[cell]), exists[cell] != 0};
        }
    }

    [[nodiscard]] Pair levels_at(Pair z) const {
        constexpr double highest = RC_SPAN_MAX_HEIGHT;
        const Pair level = (z - grid_.region.min.z) / nav_cell_height;
        const Pair raised = level > 0 ? level : 0;
        return raised < highest ? raised : highest;
    }

    const Walker& walker_;
    const NavGrid& grid_;
    double half_;
};

/// A counting sort by their tops.
std::vector<Slab> lowest_first(std::span<const Slab> slabs) {
    std::vector<int> places(RC_SPAN_MAX_HEIGHT + 1);
    for (const Slab& slab : slabs) {
        ++places[slab.span.top];
    }
    int before = 0;
    for (int& place : places) {
        before += std::exchange(place, before);
    }
    std::vector<Slab> sorted(slabs.size());
    for (const Slab& slab : slabs) {
        sorted[places[slab.span.top]++] = slab;
    }
    return sorted;
}

/// `slabs` are lowest first, since a span's top takes the area of any that is merged into it within a level of it.
/// Most overlap the one before, and are merged here as Recast would, but without its lists.
void stack_up(std::span<const Slab> slabs, rcContext& context, rcHeightfield& field) {
    std::vector<Span> uppermost(static_cast<std::size_t>(field.width) * field.height);
    const auto hand_over = [&](const Span& span, int x, int y) {
        if (span.exists) {
            rcAddSpan(&context, field, x, y, span.bottom, span.top, span.area, 1);
        }
    };
    for (const auto [span, first, end] : slabs) {
        for (int y = first.y; y < end.y; ++y) {
            Span* row = &uppermost[static_cast<std::size_t>(y) * field.width];
            for (int x = first.x; x < end.x; ++x) {
                Span& below = row[x];
                if (below.exists && below.top >= span.bottom) {
                    below = {span.top, std::min(below.bottom, span.bottom),
                             below.top + 1 >= span.top ? std::max(below.area, span.area) : span.area, true};
                } else {
                    hand_over(below, x, y);
                    below = span;
                }
            }
        }
    }
    for (int cell = 0; const Span& span : uppermost) {
        hand_over(span, cell % field.width, cell / field.width);
        ++cell;
    }
}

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
    stack_up(lowest_first(slabs), context, field);
    trim_overhangs(terrain.solids, walker, grid, field);
}

} // namespace kheper
