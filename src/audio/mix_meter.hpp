// The numbers by which a mix can be judged without ears.
#pragma once

#include "audio/loudness.hpp"
#include "audio/stereo_filter.hpp"

#include <array>
#include <cstddef>
#include <string>

namespace kheper {

class MixMeter {
public:
    void hear(const StereoBlock& block);

    /// Lines of its loudness, peak and width, and of its strength in each octave.
    [[nodiscard]] std::string report() const;

private:
    static constexpr std::size_t octaves = 10;

    LoudnessMeter loudness_;
    std::array<StereoFilter, octaves> bands_;
    std::array<double, octaves> band_energies_{};
    double mid_energy_ = 0;
    double side_energy_ = 0;
    double samples_ = 0;
};

} // namespace kheper
