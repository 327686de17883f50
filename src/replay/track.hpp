// Where a runner was, and when. A track needs no rules to be shown, so it outlives every retune.
#pragma once

#include "core/enum_names.hpp"
#include "sim/attempt.hpp"

namespace kheper {

struct PoseSample {
    NESTED_NAMED_ENUM(Posture, ground, air, low)

    Ticks clock = 0;
    glm::ivec3 feet{}; ///< Tenths of a unit.
    int yaw = 0;       ///< Tenths of a degree.
    int pitch = 0;
    int body = 0; ///< In Track::bodies.
    Posture posture = Posture::ground;
    bool leapt = false; ///< It did not travel here: a teleport, a blink or a return to a checkpoint.

    bool operator==(const PoseSample&) const = default;
};

/// A runner between two poses.
struct GhostPose {
    Vec3 feet{};
    Vec3 velocity{};
    Aim aim;
    std::string_view body;
    PoseSample::Posture posture = PoseSample::Posture::ground;
};

struct Track {
    std::vector<std::string> bodies;
    std::vector<PoseSample> poses; ///< By rising clock.

    /// It needs at least one pose. Before the first it stands there, and after the last, there.
    [[nodiscard]] GhostPose pose_at(double clock) const;

    /// Notes the player as of the attempt's last tick.
    void add(const Attempt& attempt, const Defs& defs, bool leapt);
    void cut_after(Ticks clock);

    bool operator==(const Track&) const = default;
};

} // namespace kheper
