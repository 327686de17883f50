#pragma once

#include "present/bake/atlas.hpp"
#include "present/bake/flat_quad.hpp"
#include "present/bake/wide_tree.hpp"

#include <array>
#include <bitset>
#include <cassert>
#include <span>
#include <vector>

namespace kheper {

/// Where some rays start. They share one walk through the tree, so the closer together they are, the less each costs.
class RayBundle {
public:
    static constexpr int capacity = 64;

    void add(const glm::vec3& start) {
        assert(size_ < capacity);
        // Spare lanes repeat the first ray of their four.
        if (size_ % lane_count == 0) {
            starts_[size_ / lane_count] = {in_all_lanes(start.x), in_all_lanes(start.y), in_all_lanes(start.z)};
        }
        starts_[size_ / lane_count].set(size_ % lane_count, start);
        bounds_.add({start, start});
        ++size_;
    }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] glm::vec3 start(int ray) const { return starts_[ray / lane_count].at(ray % lane_count); }
    [[nodiscard]] const FloatBox& bounds() const { return bounds_; }
    [[nodiscard]] std::span<const VecLanes> starts() const {
        return std::span(starts_).first((size_ + lane_count - 1) / lane_count);
    }

private:
    std::array<VecLanes, capacity / lane_count> starts_;
    FloatBox bounds_;
    int size_ = 0;
};

/// Casts rays at what is drawn of the fixed level, which is not always what bodies collide with. For any thread.
/// A face is hit from either side. Faces are grown by a hair, so that no ray slips between two that meet.
class FaceTracer {
public:
    struct Hit {
        const Face* face = nullptr; ///< Null for a miss.
        double distance = infinity;

        [[nodiscard]] bool is_sky() const { return face == nullptr || face->surface->sky; }
    };

    /// `atlas` must outlive it.
    explicit FaceTracer(const Atlas& atlas);

    /// `way` is a unit vector.
    [[nodiscard]] Hit cast(const Vec3& from, const Vec3& way, double reach = infinity) const;
    /// Parallel rays. `hits` has room for one for each.
    void cast(const RayBundle& rays, const glm::vec3& way, std::span<Hit> hits, double reach = infinity) const;
    /// Which rays get to within `near_enough` units of `target`.
    [[nodiscard]] std::bitset<RayBundle::capacity> arrivals(const RayBundle& rays, const glm::vec3& target,
                                                            float near_enough) const;

private:
    std::vector<FlatQuad> quads_;
    std::vector<const Face*> faces_; ///< For each quad.
    /// For each quad, a factor on the distance to its back, which settles a tie with a front in the same place. A
    /// two-sided face shows its front. Between two brushes the back wins, so that a ray knows that it began inside one.
    std::vector<float> back_handicaps_;
    WideTree tree_;
};

} // namespace kheper
