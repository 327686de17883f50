#include "audio/music/strip.hpp"

#include "audio/music/synth_voice.hpp"

#include <array>
#include <cmath>

namespace kheper {
namespace {

/// Bends the wave by x / √(1 + x²), and leaves a note of the nominal strength about as loud as it was. Each sample is
/// the curve's mean since the one before, which takes out most of the aliasing.
void overdrive(Block& block, float& last, double drive) {
    const auto push = static_cast<float>(drive / 2 / nominal_strength);
    const auto makeup = static_cast<float>(std::sqrt(1 + drive * drive / 4));
    std::array<float, block_length + 1> inputs{last};
    std::array<float, block_length + 1> integrals{std::sqrt(1 + last * last * push * push)};
    last = block.back();
    for (int index = 0; index < block_length; ++index) {
        inputs[index + 1] = block[index];
        integrals[index + 1] = std::sqrt(1 + block[index] * block[index] * push * push);
    }
    for (int index = 0; index < block_length; ++index) {
        block[index] = makeup * (inputs[index] + inputs[index + 1]) / (integrals[index] + integrals[index + 1]);
    }
}

} // namespace

void Strip::run(StereoBlock& block, const MusicPart& part, double gain, MusicBuses& buses) {
    if (part.drive > 0) {
        overdrive(block.left, last_left_, part.drive);
        overdrive(block.right, last_right_, part.drive);
    }
    if (part.low_cut > 0) {
        low_cut_.run(block, StereoFilter::Pass::high, part.low_cut);
    }
    if (part.high_cut > 0) {
        high_cut_.run(block, StereoFilter::Pass::low, part.high_cut);
    }
    const auto to = static_cast<float>(gain * gain_of_decibels(part.level));
    scale_ramped(block, gain_.value_or(to), to);
    gain_ = to;

    // The same power wherever it is panned.
    const auto left = static_cast<float>(std::sqrt((1 - part.pan) / 2));
    const auto right = static_cast<float>(std::sqrt((1 + part.pan) / 2));
    Block mono;
    for (int index = 0; index < block_length; ++index) {
        mono[index] = (block.left[index] + block.right[index]) / 2;
        block.left[index] *= left;
        block.right[index] *= right;
    }
    add_ramped(buses, block, 1, 1);
    add_ramped(buses.echo, mono, static_cast<float>(part.echo), static_cast<float>(part.echo));
    add_ramped(buses.room, mono, static_cast<float>(part.reverb), static_cast<float>(part.reverb));
}

} // namespace kheper
