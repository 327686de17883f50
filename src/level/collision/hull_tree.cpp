#include "level/collision/hull_tree.hpp"

#include <numeric>

namespace kheper {
namespace {

constexpr std::size_t leaf_size = 4;

int longest_axis(const Vec3& size) {
    const int level = size.x >= size.y ? 0 : 1;
    return size[level] >= size.z ? level : 2;
}

} // namespace

HullTree::HullTree(std::vector<Hull> hulls) : hulls_(std::move(hulls)) {
    if (hulls_.empty()) {
        return;
    }
    std::vector<int> order(hulls_.size());
    std::iota(order.begin(), order.end(), 0); // NOLINT(modernize-use-ranges): GCC 12 has no ranges::iota
    grow(order, 0);
    std::vector<Hull> by_leaf(hulls_.size());
    std::ranges::transform(order, by_leaf.begin(), [&](int index) { return std::move(hulls_[index]); });
    hulls_ = std::move(by_leaf);
}

void HullTree::grow(std::span<int> order, int first_hull) {
    Node node;
    Box centres;
    for (const int index : order) {
        node.bounds.add(hulls_[index].bounds);
        centres.add(hulls_[index].bounds.centre());
    }
    const std::size_t at = nodes_.size();
    nodes_.push_back(node);
    if (order.size() <= leaf_size) {
        std::ranges::sort(order);
        nodes_[at].first_hull = first_hull;
        nodes_[at].hull_count = static_cast<int>(order.size());
    } else {
        const int axis = longest_axis(centres.size());
        const int half = static_cast<int>(order.size() / 2);
        // The index breaks ties, so that every standard library builds the same tree.
        std::ranges::nth_element(order, order.begin() + half, {},
                                 [&](int index) { return std::pair(hulls_[index].bounds.centre()[axis], index); });
        grow(order.first(half), first_hull);
        grow(order.subspan(half), first_hull + half);
    }
    nodes_[at].after = static_cast<int>(nodes_.size());
}

bool HullTree::sweep(const Box& box, const Vec3& travel, Contents mask, Contact& nearest) const {
    bool met = false;
    near(box.swept(travel), [&](const Hull& hull) {
        met = ((hull.contents & mask) != 0 && sweep_box(hull, box, travel, nearest)) || met;
    });
    return met;
}

bool HullTree::cast(const Vec3& from, const Vec3& travel, Contents mask, Contact& nearest) const {
    // A tiny stand-in for zero keeps the slab test free of 0 × ∞.
    const Vec3 inverse = 1.0 / glm::mix(travel, Vec3{1e-30}, glm::equal(travel, Vec3{}));
    const auto is_on_the_way = [&](const Box& bounds) {
        const Vec3 low = (bounds.min - contact_slack - from) * inverse;
        const Vec3 high = (bounds.max + contact_slack - from) * inverse;
        const Vec3 enter = glm::min(low, high);
        const Vec3 leave = glm::max(low, high);
        return std::max({enter.x, enter.y, enter.z, 0.0}) <= std::min({leave.x, leave.y, leave.z, nearest.fraction});
    };
    bool met = false;
    walk(is_on_the_way, [&](const Hull& hull) {
        met = ((hull.contents & mask) != 0 && cast_ray(hull, from, travel, nearest)) || met;
    });
    return met;
}

bool HullTree::overlaps(const Box& box, Contents mask) const {
    bool found = false;
    near(box, [&](const Hull& hull) { found = found || ((hull.contents & mask) != 0 && kheper::overlaps(hull, box)); });
    return found;
}

Contents HullTree::contents_at(const Vec3& point) const {
    Contents found = contents::air;
    near({point, point}, [&](const Hull& hull) { found |= holds(hull, point) ? hull.contents : contents::air; });
    return found;
}

bool HullTree::lets_pass(const Box& box, const Vec3& travel, Contents mask) const {
    if (travel == Vec3{}) {
        return !overlaps(box, mask);
    }
    Contact contact;
    near(box.swept(travel), [&](const Hull& hull) {
        if ((hull.contents & mask) != 0 && !kheper::overlaps(hull, box)) {
            sweep_box(hull, box, travel, contact);
        }
    });
    return !contact;
}

} // namespace kheper
