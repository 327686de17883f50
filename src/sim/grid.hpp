#pragma once

#include "core/box.hpp"

#include <bit>
#include <utility>
#include <vector>

namespace kheper {

/// Finds numbered points by where they are on the level. Heights do not count.
class Grid {
public:
    /// Empties it, with room for about that many.
    void reset(std::size_t expected) {
        buckets_.assign(std::bit_ceil(4 * expected + 1), -1);
        members_.clear();
    }

    /// Its number is the count of those before it.
    void add(const Vec2& place) {
        const Cell cell = cell_at(place);
        members_.push_back({place, cell, std::exchange(buckets_[bucket_of(cell)], static_cast<int>(members_.size()))});
    }

    /// Calls `visit(number)` for each that is within `range`.
    template <class Visit>
    void within(const Box& range, const Visit& visit) const {
        const Cell low = cell_at(range.min);
        const Cell high = cell_at(range.max);
        const auto is_inside = [&](const Vec2& place) {
            const Vec2 gaps = glm::max(Vec2{range.min} - place, place - Vec2{range.max});
            return std::max(gaps.x, gaps.y) <= 0;
        };
        if ((high.x - low.x + 1.0) * (high.y - low.y + 1.0) >= static_cast<double>(members_.size())) {
            for (int index = 0; index < std::ssize(members_); ++index) {
                if (is_inside(members_[index].place)) {
                    visit(index);
                }
            }
            return;
        }
        for (Cell cell = low; cell.y <= high.y; ++cell.y) {
            for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
                for (int index = buckets_[bucket_of(cell)]; index >= 0; index = members_[index].next) {
                    if (members_[index].cell == cell && is_inside(members_[index].place)) {
                        visit(index);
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

    static Cell cell_at(const Vec2& place) {
        constexpr double cell_size = 128;
        constexpr double bias = 1 << 20; // Makes truncation round down on both sides of the origin.
        return Cell{place / cell_size + bias};
    }

    [[nodiscard]] std::size_t bucket_of(Cell cell) const {
        return (static_cast<std::size_t>(cell.x) + static_cast<std::size_t>(cell.y) * 73) & (buckets_.size() - 1);
    }

    std::vector<int> buckets_;
    std::vector<Member> members_;
};

} // namespace kheper
