#pragma once

#include "replay/viewer.hpp"

namespace kheper {

/// A point of a frieze's plane: X, and Z for its Y.
inline Vec2 on_wall(const Vec3& place) {
    return {place.x, place.z};
}

/// 1 for right, and -1 for left.
inline double facing_of(double yaw) {
    return std::abs(yaw) > 90 ? -1 : 1;
}

/// Still while the dancer is inside its box. When she pushes at an edge it goes with her, and a little farther, so
/// as to show what is coming.
class SideCamera {
public:
    static constexpr double view_height = 620;
    static constexpr Vec2 half_box{56, 62};
    static constexpr Vec2 most_lead{210, 90};

    /// To be called after every tick. It catches up at once with a cannon or a portal.
    /// In a rewind, `time` is -1, so that it still looks the way that she was going.
    void follow(const Viewer& viewer, double time = 1);
    /// Starts afresh, looking the way that she faces.
    void cut(const Viewer& viewer);

    [[nodiscard]] Vec2 middle(double blend) const { return glm::mix(before_, anchor_ + lead_, blend); }

    [[nodiscard]] Box box() const {
        const Vec3 middle{anchor_.x, 0, anchor_.y};
        return Box{middle, middle}.grown({half_box.x, 0, half_box.y});
    }

private:
    Vec2 anchor_{}; ///< The middle of the box.
    Vec2 lead_{};
    Vec2 before_{};
};

} // namespace kheper
