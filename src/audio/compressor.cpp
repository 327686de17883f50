#include "audio/compressor.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {

void Compressor::run(StereoBlock& block, const Compression& compression) {
    constexpr double negligible = 1e-6; // dB
    float peak = 1e-9F;
    for (int index = 0; index < block_length; ++index) {
        peak = std::max({peak, std::abs(block.left[index]), std::abs(block.right[index])});
    }
    const double wanted = std::max(decibels_of(peak) - compression.threshold, 0.0) * (1 - 1 / compression.ratio);
    // The peak is held first and smoothed second, so that the gain does not follow each cycle of a bass note.
    held_ = std::max(wanted, held_ < negligible ? 0 : held_ * std::exp(-block_seconds / compression.release));
    const double gap = (reduction_ - held_) * std::exp(-block_seconds / compression.attack);
    reduction_ = held_ + (std::abs(gap) < negligible ? 0 : gap);
    const auto gain = static_cast<float>(gain_of_decibels(compression.gain - reduction_));
    scale_ramped(block, gain_.value_or(gain), gain);
    gain_ = gain;
}

} // namespace kheper
