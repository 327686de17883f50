// How a sound's place becomes its loudness in each ear. miniaudio's spatialiser is not used, because it has no send
// that fades more slowly than the direct sound, and pans too weakly to aim by.
#pragma once

#include "core/angles.hpp"
#include "core/vec.hpp"

#include <optional>

namespace kheper {

struct Ears {
    Vec3 position{};
    Axes axes = axes_of({});
    double gain = 1;
};

struct Staging {
    std::optional<Vec3> position; ///< None for a sound in the listener's head.
    double reach = 1;             ///< It is at full strength within this, and weakens in proportion to distance beyond.
    double reverb = 0;            ///< The share that is sent to the room.
    double gain = 0;
    double pitch = 1;
};

/// All that the audio thread needs to know of a staging.
struct Levels {
    float left = 0;
    float right = 0;
    float side = 0; ///< Of a stereo sound: added on the left, and taken away on the right.
    float room = 0;
    float treble = 0; ///< dB
    float pitch = 1;
};

Levels levels_of(const Staging& staging, const Ears& ears);

} // namespace kheper
