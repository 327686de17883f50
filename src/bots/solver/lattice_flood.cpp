#include "bots/solver/lattice.hpp"

#include <numbers>

namespace kheper {

/// Dijkstra's search, outward from the goals and so against the direction of travel. Its queue is Dial's: bands of
/// distance so narrow that no step stays within one, and so need no sorting.
class Lattice::Flood {
public:
    static constexpr float unreached = std::numeric_limits<float>::infinity();

    Flood(const Lattice& lattice, std::span<const int> shut)
        : lattice_(lattice), ways_(lattice.cells_.size()),
          distances_{std::vector(ways_.size(), unreached), std::vector(ways_.size(), -1)} {
        std::ranges::transform(lattice.cells_, ways_.begin(), &Cell::ways);
        for (const int machine : shut) {
            bar(lattice.level_.machines[machine].solids);
        }
    }

    void offer(int from, float left, int onward) {
        float& least = distances_.left[from];
        int& next = distances_.next[from];
        if (left < least) {
            const std::size_t band = band_of(left);
            if (least == unreached || band != band_of(least)) {
                bands_.resize(std::max(bands_.size(), band + 1));
                waiting_.push_back({from, bands_[band]});
                bands_[band] = static_cast<int>(waiting_.size());
            }
            least = left;
            next = onward;
        } else if (left == least && next >= 0 && onward >= 0 && rank_of(onward) < rank_of(next)) {
            next = onward;
        }
    }

    Distances finish() && {
        for (std::size_t band = 0; band < bands_.size(); ++band) {
            while (bands_[band] > 0) {
                const auto [cell, earlier] = waiting_[bands_[band] - 1];
                bands_[band] = earlier;
                if (band_of(distances_.left[cell]) == band) {
                    spread_from(cell, distances_.left[cell]);
                }
            }
        }
        return std::move(distances_);
    }

private:
    struct Waiting {
        int cell = 0;
        int earlier = 0; ///< In the same band, as a place in `waiting_` counted from 1.
    };

    [[nodiscard]] std::size_t band_of(float left) const { return static_cast<std::size_t>(left * bands_a_unit_); }
    /// Between two ways that are as short.
    [[nodiscard]] std::pair<float, int> rank_of(int cell) const { return {distances_.left[cell], cell}; }

    void bar(const HullTree& solids) {
        for (const int cell : lattice_.open_cells_in(solids.bounds().grown(2 * lattice_.side_))) {
            for (int axis = 0; axis < 3; ++axis) {
                const int other = beside(cell, axis, 1);
                // A sweep that starts inside may leave, so it is tried both ways.
                if (other >= 0 && (stops_probe(solids, lattice_.point_of(cell), lattice_.point_of(other)) ||
                                   stops_probe(solids, lattice_.point_of(other), lattice_.point_of(cell)))) {
                    ways_[cell] &= ~(1U << axis);
                }
            }
        }
    }

    /// -1 if there is no way, or no `cell`.
    [[nodiscard]] int beside(int cell, int axis, int sign) const {
        const int other = cell + sign * lattice_.stride(axis);
        const int lower = std::min(cell, other);
        return lower >= 0 && ((ways_[lower] >> axis) & 1U) != 0 ? other : -1;
    }

    void spread_from(int cell, float left) {
        constexpr float diagonal = std::numbers::sqrt2_v<float>;
        const std::vector<Cell>& cells = lattice_.cells_;
        const auto side = static_cast<float>(lattice_.side_);
        const auto step_from = [&](int from, float sides) {
            if (from >= 0 && left < distances_.left[from]) {
                offer(from, left + sides * side * cells[from].toll, cell);
            }
        };
        for (const int x : {-1, 1}) {
            step_from(beside(cell, 0, x), 1);
            step_from(beside(cell, 1, x), 1);
            for (const int y : {-1, 1}) {
                const int corner = beside(beside(cell, 0, x), 1, y);
                step_from(corner == beside(beside(cell, 1, y), 0, x) ? corner : -1, diagonal);
            }
        }
        if (const int above = beside(cell, 2, 1); above >= 0) {
            offer(above, left + side / 4, cell);
        }
        if (const int below = beside(cell, 2, -1); below >= 0) {
            offer(below, left + side * (1.5F + std::min(cells[below].height / 80, 6.0F)), cell);
        }
        if (cells[cell].ends_links) {
            for (const Link& link : std::ranges::equal_range(lattice_.links_, cell, {}, &Link::to)) {
                offer(link.from, left + link.cost, cell);
            }
        }
    }

    const Lattice& lattice_;
    std::vector<std::uint8_t> ways_;
    Distances distances_;
    float bands_a_unit_ = 5 / static_cast<float>(lattice_.side_); ///< The least step is a quarter of a side.
    std::vector<int> bands_; ///< The last of each to be added to `waiting_`, counted from 1.
    std::vector<Waiting> waiting_;
};

Distances Lattice::distances_to(std::span<const Box> goals, std::span<const int> shut) const {
    Flood flood(*this, shut);
    for (const Box& goal : goals) {
        for (const int cell : open_cells_in(goal.grown(side_))) {
            const Vec3 nearest = goal.nearest_to(point_of(cell));
            if (is_in_sight(cell, move_toward(nearest, point_of(cell), 2))) {
                flood.offer(cell, static_cast<float>(distance(nearest, point_of(cell))), -1);
            }
        }
    }
    return std::move(flood).finish();
}

} // namespace kheper
