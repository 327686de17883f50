#pragma once

#include "present/frieze/painter.hpp"
#include "sim/body.hpp"

namespace kheper {

enum class DancePose : std::uint8_t {
    stand,
    run,
    skate,
    rise,
    fall,
    somersault,
    hover,
    dash,
    air_dash,
    soar,
    dive,
    cling,
    kick,
    recoil,
    fired
};

/// The one that goes with what her body is doing. `flourish` is one that an event began and that is not yet over.
DancePose step_of(const Motion& motion, bool is_steering, std::optional<DancePose> flourish);

/// The dancer in profile: her joints, and how they ease from one step to the next.
class ProfileFigure {
public:
    /// To be called after every tick. `facing` is 1 or -1.
    void follow(DancePose step, const Vec2& feet, double facing, double speed);
    void paint(Painter& painter, double blend) const;
    /// Her shape alone, for an after-image or a ghost.
    void paint_shadow(Painter& painter, double blend, const Paint& paint) const;

    [[nodiscard]] Vec2 feet(double blend) const { return glm::mix(feet_before_, feet_, blend); }

    /// Degrees forward from hanging straight down, as she faces +X; a shin or a forearm is from its own upper limb.
    /// In order: the whole of her, the waist, then near thigh, shin, far thigh, shin, near arm, forearm, far arm,
    /// forearm; and last, how far her hips sink, in units.
    using Joints = std::array<double, 11>;

private:
    class Artist;

    Joints joints_{};
    Vec2 feet_before_{};
    Vec2 feet_{};
    double facing_ = 0; ///< Zero until she is first placed.
    double phase_ = 0;  ///< Degrees through her stride.
    double spin_ = 0;
    std::array<Vec2, 7> sash_{}; ///< From her waist to its tip.
};

} // namespace kheper
