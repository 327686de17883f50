#include "present/bake/wide_tree.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace kheper {

struct TreeLeaf {
    FloatBox box;
    int index = 0;
};

namespace {

/// Half of it, which is as good for comparing.
float surface_of(const FloatBox& box) {
    const glm::vec3 size = box.max - box.min;
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

/// Leaves whose centres lie in one slice of a node.
struct LeafBin {
    FloatBox box;
    float count = 0;

    void add(const LeafBin& other) {
        box.add(other.box);
        count += other.count;
    }

    /// The chance that a ray meets a box is in proportion to its surface.
    [[nodiscard]] float cost() const { return surface_of(box) * count; }
};

/// Parts the leaves where rays will have least to test, after Wald, "On fast construction of SAH-based bounding volume
/// hierarchies". Returns how many come first, which is neither none nor all.
std::size_t part_by_surface(std::span<TreeLeaf> leaves) {
    constexpr int bin_count = 16;
    FloatBox centres;
    for (const TreeLeaf& leaf : leaves) {
        centres.add({leaf.box.centre(), leaf.box.centre()});
    }
    const glm::vec3 scale = (bin_count - 0.01F) / (centres.max - centres.min + 1e-3F);
    const auto bin_of = [&](const TreeLeaf& leaf, int axis) {
        return static_cast<int>((leaf.box.centre()[axis] - centres.min[axis]) * scale[axis]);
    };
    float least_cost = std::numeric_limits<float>::infinity();
    int best_axis = 0;
    int best_bin = 0;
    for (int axis = 0; axis < 3; ++axis) {
        std::array<LeafBin, bin_count> bins{};
        for (const TreeLeaf& leaf : leaves) {
            bins[bin_of(leaf, axis)].add({leaf.box, 1});
        }
        std::array<LeafBin, bin_count> onward = bins;
        for (int bin = bin_count - 1; bin > 0; --bin) {
            onward[bin - 1].add(onward[bin]);
        }
        LeafBin before = bins[0];
        for (int bin = 1; bin < bin_count && onward[bin].count > 0; before.add(bins[bin++])) {
            if (const float cost = before.cost() + onward[bin].cost(); cost < least_cost) {
                least_cost = cost;
                best_axis = axis;
                best_bin = bin;
            }
        }
    }
    // Not std::partition, whose order differs between libraries: of two faces in one place, the first is hit.
    std::size_t first = 0;
    for (TreeLeaf& leaf : leaves) {
        if (bin_of(leaf, best_axis) < best_bin) {
            std::swap(leaf, leaves[first++]);
        }
    }
    return first == 0 ? leaves.size() / 2 : first;
}

} // namespace

struct WideTree::Group {
    explicit Group(std::span<TreeLeaf> its_leaves = {}) : leaves(its_leaves) {
        for (const TreeLeaf& leaf : leaves) {
            box.add(leaf.box);
        }
    }

    std::span<TreeLeaf> leaves;
    FloatBox box;
};

WideTree::WideTree(std::span<const FloatBox> boxes) {
    std::vector<TreeLeaf> leaves;
    leaves.reserve(boxes.size());
    for (const FloatBox& box : boxes) {
        leaves.push_back({box, static_cast<int>(leaves.size())});
    }
    if (!leaves.empty()) {
        grow(Group(leaves), 0);
    }
}

int WideTree::grow(const Group& whole, int depth) {
    std::array<Group, lane_count> groups{whole, Group(), Group(), Group()};
    for (int used = 1; used < lane_count; ++used) {
        Group& largest = *std::ranges::max_element(
            groups, {}, [](const Group& group) { return group.leaves.size() > 1 ? surface_of(group.box) : -1; });
        if (const std::span<TreeLeaf> leaves = largest.leaves; leaves.size() > 1) {
            // Plain halving from half way down keeps any tree within its greatest depth.
            const bool halves = leaves.size() == 2 || depth >= deepest / 2;
            const std::size_t first = halves ? leaves.size() / 2 : part_by_surface(leaves);
            largest = Group(leaves.first(first));
            groups[used] = Group(leaves.subspan(first));
        }
    }
    const auto at = static_cast<int>(nodes_.size());
    nodes_.emplace_back();
    for (int lane = 0; lane < lane_count; ++lane) {
        const auto& [leaves, box] = groups[lane];
        for (int axis = 0; axis < 3; ++axis) {
            nodes_[at].sides[axis][lane] = box.min[axis];
            nodes_[at].sides[axis + 3][lane] = box.max[axis];
        }
        if (!leaves.empty()) {
            const int child = leaves.size() == 1 ? ~leaves.front().index : grow(groups[lane], depth + 1);
            nodes_[at].children[lane] = child;
        }
    }
    return at;
}

} // namespace kheper
