#pragma once

#include "core/vec.hpp"

namespace kheper {

/// An axis-aligned box. A new one is empty, and grows to hold what is added.
struct Box {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return (min + max) * 0.5; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    [[nodiscard]] Vec3 nearest_to(const Vec3& point) const { return glm::clamp(point, min, max); }
    [[nodiscard]] Box moved(const Vec3& by) const { return {min + by, max + by}; }
    [[nodiscard]] Box grown(const Vec3& by) const { return {min - by, max + by}; }
    [[nodiscard]] Box grown(double by) const { return grown(Vec3{by}); }

    /// All that the box covers on its way along `travel`.
    [[nodiscard]] Box swept(const Vec3& travel) const {
        return {min + glm::min(travel, Vec3{}), max + glm::max(travel, Vec3{})};
    }

    // These two take the greatest of six gaps, since six comparisons would be six branches that are hard to predict.
    [[nodiscard]] bool touches(const Box& other) const { return greatest(min - other.max, other.min - max) <= 0; }
    [[nodiscard]] bool contains(const Box& other) const { return greatest(min - other.min, other.max - max) <= 0; }

    void add(const Vec3& point) { add(Box{point, point}); }

    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    static double greatest(const Vec3& a, const Vec3& b) {
        const Vec3 gaps = glm::max(a, b);
        return glm::max(glm::max(gaps.x, gaps.y), gaps.z);
    }
};

/// The box of something that stands with the centre of its feet at `feet`.
inline Box standing_box(const Vec3& feet, double width, double height) {
    const double half = width / 2;
    return {feet - Vec3{half, half, 0}, feet + Vec3{half, half, height}};
}

} // namespace kheper
