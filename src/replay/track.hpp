// Where a runner was, and when. A track needs no rules to be shown, so it outlives every retune.
#pragma once

#include "sim/attempt.hpp"

namespace kheper {

struct Footprint {
    enum class Posture : std::uint8_t { standing, airborne, low };

    Ticks clock = 0;
    glm::ivec3 feet{}; ///< Tenths of a unit.
    int yaw = 0;       ///< Tenths of a degree.
    int pitch = 0;
    int body = 0; ///< In Track::bodies.
    Posture posture = Posture::standing;
    bool leapt = false; ///< It did not travel here: a teleport, a blink or a return to a checkpoint.

    bool operator==(const Footprint&) const = default;
};

/// A runner between two footprints.
struct Runner {
    Vec3 feet{};
    Vec3 velocity{};
    Aim aim;
    std::string_view body;
    Footprint::Posture posture = Footprint::Posture::standing;
};

struct Track {
    std::vector<std::string> bodies;
    std::vector<Footprint> footprints; ///< By rising clock, and never none.

    /// Before the first footprint it stands there, and after the last, there.
    [[nodiscard]] Runner runner_at(double clock) const;

    /// Notes the player as of the attempt's last tick.
    void add(const Attempt& attempt, const Defs& defs, bool leapt);
    void cut_after(Ticks clock);

    bool operator==(const Track&) const = default;
};

} // namespace kheper
