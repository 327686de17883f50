#include "audio/mix_meter.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <numeric>

namespace kheper {
namespace {

double middle_of_octave(std::size_t octave) {
    return 31.25 * std::exp2(static_cast<double>(octave));
}

double energy_of_block(const Block& block) {
    return std::transform_reduce(block.begin(), block.end(), block.begin(), 0.0F);
}

} // namespace

void MixMeter::hear(const StereoBlock& block) {
    loudness_.hear(block);
    Block mid;
    Block side;
    for (int index = 0; index < block_length; ++index) {
        mid[index] = (block.left[index] + block.right[index]) / 2;
        side[index] = (block.left[index] - block.right[index]) / 2;
    }
    mid_energy_ += energy_of_block(mid);
    side_energy_ += energy_of_block(side);
    samples_ += block_length;
    for (std::size_t octave = 0; octave < octaves; ++octave) {
        StereoBlock band = block;
        bands_[octave].run(band, StereoFilter::Pass::band, middle_of_octave(octave), std::numbers::sqrt2);
        band_energies_[octave] += (energy_of_block(band.left) + energy_of_block(band.right)) / 2;
    }
}

std::string MixMeter::report() const {
    constexpr double floor = 1e-12;
    std::string heading = "octave, Hz";
    std::string levels = "level, dB ";
    for (std::size_t octave = 0; octave < octaves; ++octave) {
        heading += fmt::format("{:7.0f}", middle_of_octave(octave));
        levels += fmt::format("{:7.1f}", 10 * std::log10(band_energies_[octave] / samples_ + floor));
    }
    return fmt::format("loudness {:.1f} LUFS, peak {:.1f} dB, side {:.1f} dB against mid\n{}\n{}\n",
                       loudness_.loudness(), loudness_.peak(),
                       10 * std::log10(side_energy_ / (mid_energy_ + floor) + floor), heading, levels);
}

} // namespace kheper
