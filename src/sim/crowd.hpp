#pragma once

#include "sim/world.hpp"

namespace kheper {

/// A grid that finds the bodies near a place. Made from the world each tick; good while no body goes farther than a
/// tick can take it.
class Crowd {
public:
    void rebuild(const World& world, const Defs& defs);

    [[nodiscard]] std::span<const int> on_side(Side side) const { return sides_[static_cast<std::size_t>(side)]; }

    /// Calls `visit(index)` for each of World::bodies that may touch `region`, and for some that do not.
    template <class Visit>
    void near(const Box& region, const Visit& visit) const {
        const Box range = region.grown(reach_);
        const Cell low = cell_at(range.min);
        const Cell high = cell_at(range.max);
        // A body is large, and fetching one costs more than the rest of the search.
        const auto visit_if_near = [&](int index) {
            const Vec2& place = members_[index].place;
            if (place.x >= range.min.x && place.x <= range.max.x && place.y >= range.min.y && place.y <= range.max.y) {
                visit(index);
            }
        };
        if ((high.x - low.x + 1.0) * (high.y - low.y + 1.0) >= static_cast<double>(members_.size())) {
            for (int index = 0; index < std::ssize(members_); ++index) {
                visit_if_near(index);
            }
            return;
        }
        for (Cell cell = low; cell.y <= high.y; ++cell.y) {
            for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
                for (int index = buckets_[bucket_of(cell)]; index >= 0; index = members_[index].next) {
                    if (members_[index].cell == cell) {
                        visit_if_near(index);
                    }
                }
            }
        }
    }

private:
    using Cell = glm::ivec2;

    struct Member {
        Vec2 place{};
        Cell cell{};
        int next = -1; ///< In the same bucket.
    };

    static Cell cell_at(const Vec3& place) {
        constexpr double cell_size = 128;
        constexpr double bias = 1 << 20; // Makes truncation round down on both sides of the origin.
        return Cell{Vec2{place} / cell_size + bias};
    }

    [[nodiscard]] std::size_t bucket_of(Cell cell) const {
        return (static_cast<std::size_t>(cell.x) + static_cast<std::size_t>(cell.y) * 73) & (buckets_.size() - 1);
    }

    std::vector<int> buckets_;
    std::vector<Member> members_;
    std::array<std::vector<int>, 2> sides_;
    double reach_ = 0;
};

} // namespace kheper
