#pragma once

#include "level/collision/hull.hpp"

namespace kheper {

/// Hulls in a bounding-volume tree. Queries allocate nothing, and meet hulls in the order of `hulls()`, so a tie falls
/// the same way whatever region was asked for.
class HullTree {
public:
    HullTree() = default;
    explicit HullTree(std::vector<Hull> hulls);

    [[nodiscard]] std::span<const Hull> hulls() const { return hulls_; }
    [[nodiscard]] Box bounds() const { return nodes_.empty() ? Box{} : nodes_.front().bounds; }

    /// Calls `visit(hull)` for each hull whose bounds touch `region`.
    template <class Visit>
    void near(const Box& region, const Visit& visit) const {
        walk([&](const Box& bounds) { return bounds.touches(region); }, visit);
    }

    bool sweep(const Box& box, const Vec3& travel, Contents mask, Contact& nearest) const;
    bool cast(const Vec3& from, const Vec3& travel, Contents mask, Contact& nearest) const;
    [[nodiscard]] bool overlaps(const Box& box, Contents mask) const;
    /// With no travel, whether it is clear. With any, whether it enters none but those that it starts in.
    [[nodiscard]] bool lets_pass(const Box& box, const Vec3& travel, Contents mask) const;
    [[nodiscard]] Contents contents_at(const Vec3& point) const;

private:
    /// Stored depth first: a node's first child follows it.
    struct Node {
        Box bounds;
        int after = 0; ///< The node to go on from when this one is missed.
        int first_hull = 0;
        int hull_count = 0; ///< Zero unless it is a leaf.
    };

    template <class Wanted, class Visit>
    void walk(const Wanted& wanted, const Visit& visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            if (!wanted(node.bounds)) {
                at = node.after;
                continue;
            }
            for (const Hull& hull : hulls().subspan(node.first_hull, node.hull_count)) {
                if (wanted(hull.bounds)) {
                    visit(hull);
                }
            }
            ++at;
        }
    }

    void grow(std::span<int> order, int first_hull);

    std::vector<Hull> hulls_;
    std::vector<Node> nodes_;
};

} // namespace kheper
