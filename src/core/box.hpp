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

    [[nodiscard]] bool touches(const Box& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y && max.y >= other.min.y &&
               min.z <= other.max.z && max.z >= other.min.z;
    }

    [[nodiscard]] bool contains(const Box& other) const {
        return min.x <= other.min.x && max.x >= other.max.x && min.y <= other.min.y && max.y >= other.max.y &&
               min.z <= other.min.z && max.z >= other.max.z;
    }

    void add(const Vec3& point) { add(Box{point, point}); }

    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
};

/// The box of something that stands with the centre of its feet at `feet`.
inline Box standing_box(const Vec3& feet, double width, double height) {
    const double half = width / 2;
    return {feet - Vec3{half, half, 0}, feet + Vec3{half, half, height}};
}

} // namespace kheper
