#pragma once

#include "core/box.hpp"

namespace kheper {

/// A box laid out so that its six sides are compared two at a time, with one branch. For inner loops.
class PackedBox {
public:
    PackedBox() : PackedBox(Box{}) {}
    explicit PackedBox(const Box& box)
        : lows_{box.min.x, box.min.y}, highs_{box.max.x, box.max.y}, heights_{box.min.z, -box.max.z} {}

    [[nodiscard]] Box unpacked() const {
        return {{lows_[0], lows_[1], heights_[0]}, {highs_[0], highs_[1], -heights_[1]}};
    }

    /// The same as `Box::swept`, and then `grown`.
    [[nodiscard]] PackedBox swept(const Vec3& travel, double margin) const {
        const Pair level{travel.x, travel.y};
        const Pair rise{travel.z, -travel.z};
        PackedBox box;
        box.lows_ = lows_ + (level < 0 ? level : 0) - margin;
        box.highs_ = highs_ + (level > 0 ? level : 0) + margin;
        box.heights_ = heights_ + (rise < 0 ? rise : 0) - margin;
        return box;
    }

    [[nodiscard]] bool touches(const PackedBox& other) const {
        const Pair flipped = -Pair{other.heights_[1], other.heights_[0]};
        return all((lows_ <= other.highs_) & (other.lows_ <= highs_) & (heights_ <= flipped));
    }

    [[nodiscard]] bool contains(const PackedBox& other) const {
        return all((lows_ <= other.lows_) & (other.highs_ <= highs_) & (heights_ <= other.heights_));
    }

private:
    using Pair [[gnu::vector_size(16)]] = double;

    static bool all(const auto& truths) { return (truths[0] & truths[1]) != 0; }

    Pair lows_;    ///< Of X and Y.
    Pair highs_;   ///< Of X and Y.
    Pair heights_; ///< The bottom, and minus the top.
};

} // namespace kheper
