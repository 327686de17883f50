// The mix is made in blocks of one length, so it is the same however much a device asks for at a time.
#pragma once

#include "audio/samples.hpp"

#include <array>
#include <cmath>

namespace kheper {

/// In samples: 1.7 ms, and a fifth of a tick.
inline constexpr int block_length = 80;
inline constexpr double block_seconds = static_cast<double>(block_length) / sample_rate;

using Block = std::array<float, block_length>;

struct StereoBlock {
    Block left{};
    Block right{};
};

/// What the sources add themselves to.
struct Buses : StereoBlock {
    Block room{}; ///< The reverb's input.
};

/// `sound` is a copy so that the compiler knows it is not `bus`, and can work on several samples at once.
inline void add_ramped(Block& bus, const Block sound, float from, float to) {
    const float step = (to - from) / block_length;
    for (int index = 0; index < block_length; ++index) {
        bus[index] += sound[index] * (from + step * static_cast<float>(index));
    }
}

inline void add_ramped(StereoBlock& bus, const StereoBlock& sound, float from, float to) {
    add_ramped(bus.left, sound.left, from, to);
    add_ramped(bus.right, sound.right, from, to);
}

inline void scale_ramped(StereoBlock& block, float from, float to) {
    const float step = (to - from) / block_length;
    for (int index = 0; index < block_length; ++index) {
        const float gain = from + step * static_cast<float>(index);
        block.left[index] *= gain;
        block.right[index] *= gain;
    }
}

/// What is left after one block, of something that falls to a tenth in `seconds`.
inline double left_after_block(double seconds) {
    return std::pow(0.1, block_seconds / seconds);
}

} // namespace kheper
