// How loud things are to the ear.
#pragma once

#include "audio/block.hpp"
#include "audio/samples.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace kheper {

/// Scales it until its loudest tenth of a second, which is about how long the ear gathers a sound for, is at
/// `decibels`. Silence is left silent.
void set_loudness(Waveform& waveform, double decibels);

/// Loudness in LUFS as ITU-R BS.1770 has it, which weights the frequencies as the ear does and leaves out the pauses.
class LoudnessMeter {
public:
    void hear(const StereoBlock& block);

    /// Of all that it has heard. Minus infinity for silence.
    [[nodiscard]] double loudness() const;
    /// Of the largest sample, in decibels below full scale.
    [[nodiscard]] double peak() const { return decibels_of(peak_); }

private:
    using BiquadState = std::array<double, 2>;

    std::array<std::array<BiquadState, 2>, 2> states_{}; ///< By ear, and then by stage.
    std::vector<double> energies_;                       ///< Of each tenth of a second.
    std::size_t blocks_ = 0;
    float peak_ = 0;
};

} // namespace kheper
