#pragma once

#include "present/bake/lanes.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace kheper {

/// A Box in single precision.
struct FloatBox {
    glm::vec3 min{std::numeric_limits<float>::infinity()};
    glm::vec3 max{-std::numeric_limits<float>::infinity()};

    [[nodiscard]] glm::vec3 centre() const { return (min + max) * 0.5F; }

    void add(const FloatBox& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
};

/// A bounding-volume tree with four branches to a node, which are tested at once, and one box to a leaf.
class WideTree {
public:
    WideTree() = default;
    explicit WideTree(std::span<const FloatBox> boxes);

    /// Calls `visit(index)` for each box that `start` touches as it moves by up to `reach` times `way`.
    /// `visit` returns the reach that is still of interest.
    template <class Visit>
    void sweep(const FloatBox& start, const glm::vec3& way, float reach, const Visit& visit) const {
        const std::array axes{Axis(start, way, 0), Axis(start, way, 1), Axis(start, way, 2)};
        std::array<int, std::size_t{lane_count} * batch * deepest> waiting; // In order of depth.
        waiting[0] = 0;
        int waiting_count = nodes_.empty() ? 0 : 1;
        while (waiting_count > 0) {
            // Which branches are met cannot be predicted. So nodes are opened in batches, with no decision in them:
            // every branch is written down, and is counted only if it is met. A true lane is -1.
            std::array<int, batch> taken;
            const int taken_count = std::min(waiting_count, batch);
            waiting_count -= taken_count;
            for (int at = 0; at < taken_count; ++at) {
                taken[at] = waiting[waiting_count + at];
            }
            std::array<Leaf, std::size_t{lane_count} * batch> leaves;
            int leaf_count = 0;
            for (const int index : std::span(taken).first(taken_count)) {
                const Node& node = nodes_[index];
                const Lanes entry =
                    most_of(most_of(axes[0].entry(node), axes[1].entry(node)), most_of(axes[2].entry(node), Lanes{}));
                const Lanes exit = least_of(least_of(axes[0].exit(node), axes[1].exit(node)),
                                            least_of(axes[2].exit(node), in_all_lanes(reach)));
                const WholeLanes meets_leaf = (entry <= exit) & (node.children < 0);
                const WholeLanes meets_node = (entry <= exit) & (node.children > 0);
#pragma GCC unroll 4
                for (int lane = 0; lane < lane_count; ++lane) {
                    const int child = node.children[lane];
                    waiting[waiting_count] = child;
                    waiting_count -= meets_node[lane];
                    leaves[leaf_count] = {child, entry[lane]};
                    leaf_count -= meets_leaf[lane];
                }
            }
            for (const Leaf& leaf : std::span(leaves).first(leaf_count)) {
                reach = leaf.entry <= reach ? visit(~leaf.child) : reach;
            }
        }
    }

private:
    static constexpr int deepest = 64;
    static constexpr int batch = 8;

    struct Node {
        std::array<Lanes, 6> sides; ///< Least X, Y and Z, then greatest.
        WholeLanes children;        ///< A node's index, or a box's with its bits flipped, or zero for none.
    };

    struct Leaf {
        int child;
        float entry;
    };

    /// When a moving box is level with a node's branches, along one axis.
    struct Axis {
        Axis(const FloatBox& start, const glm::vec3& way, int axis)
            : front(in_all_lanes((way[axis] < 0 ? start.min : start.max)[axis])),
              back(in_all_lanes((way[axis] < 0 ? start.max : start.min)[axis])),
              // A tiny stand-in for zero keeps this free of 0 × ∞.
              pace(in_all_lanes(1 / (way[axis] + (way[axis] < 0 ? -1e-20F : 1e-20F)))),
              near_side(way[axis] < 0 ? axis + 3 : axis), far_side(way[axis] < 0 ? axis : axis + 3) {}

        [[nodiscard]] Lanes entry(const Node& node) const { return (node.sides[near_side] - front) * pace; }
        [[nodiscard]] Lanes exit(const Node& node) const { return (node.sides[far_side] - back) * pace; }

        Lanes front;
        Lanes back;
        Lanes pace;
        int near_side;
        int far_side;
    };

    struct Group;

    int grow(const Group& whole, int depth);

    std::vector<Node> nodes_;
};

} // namespace kheper
