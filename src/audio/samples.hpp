// Sound in memory, with full scale at 1.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace kheper {

inline constexpr int sample_rate = 48000;

using Samples = std::vector<float>;

/// The left ear has `mid` plus `side`, and the right has `mid` minus `side`.
struct Waveform {
    Samples mid;
    Samples side; ///< Empty for mono, and otherwise as long as `mid`.
};

enum class Playback : std::uint8_t { once, loop };

inline std::size_t to_samples(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

inline double gain_of_decibels(double decibels) {
    return std::pow(10, decibels / 20);
}

inline double decibels_of(double gain) {
    return 20 * std::log10(gain);
}

inline double ratio_of_semitones(double semitones) {
    return std::exp2(semitones / 12);
}

/// miniaudio's conversion either truncates, or dithers from a generator that all recordings would share.
inline std::int16_t to_16_bits(float sample) {
    return static_cast<std::int16_t>(std::rint(sample * 32767));
}

/// `mix` must be at least as long as `sound`.
inline void mix_into(std::span<float> mix, std::span<const float> sound, double gain) {
    const auto factor = static_cast<float>(gain);
    for (std::size_t index = 0; index < sound.size(); ++index) {
        mix[index] += sound[index] * factor;
    }
}

} // namespace kheper
