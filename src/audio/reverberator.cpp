#include "audio/reverberator.hpp"

#include "audio/samples.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <tuple>

namespace kheper {
namespace {

/// Brings the echo of a sound at a `level` of 0 dB to about the energy of the sound itself, heard from in front.
constexpr double room_makeup = 22; // dB
/// The two ears' echoes have a correlation of a half.
constexpr float room_width = 0.58F;
/// Keeps the filter out of denormal numbers, which are slow, when all is silent.
constexpr float noise_floor = 1e-20F;

/// The pole of the one-pole low-pass filter that has `gain` at `treble_frequency`.
double pole_for(double gain) {
    const double power = std::clamp(gain * gain, 0.001, 0.999999);
    const double middle = (1 - power * std::cos(2 * std::numbers::pi * treble_frequency / sample_rate)) / (1 - power);
    return middle - std::sqrt(middle * middle - 1);
}

/// Freeverb's own setters give all its combs one feedback, which reaches only from 0.6 to 11 s. Returns the factor by
/// which the comb's echoes multiply a sound's energy.
double tune_comb(verblib_comb& comb, const Reverb& reverb) {
    const double feedback = gain_of_decibels(-60.0 * comb.bufsize / sample_rate / reverb.decay);
    comb.feedback = static_cast<float>(feedback);
    comb.damp1 = static_cast<float>(pole_for(std::pow(feedback, 1 / reverb.brightness - 1)));
    comb.damp2 = 1 - comb.damp1;
    return 1 / (1 - feedback * feedback);
}

} // namespace

Reverberator::Reverberator() {
    verblib_initialize(&freeverb_, sample_rate, 2);
    verblib_set_width(&freeverb_, room_width);
    tune(reverb_);
}

void Reverberator::tune(const Reverb& reverb) {
    reverb_ = reverb;
    double energy = 0;
    for (int comb = 0; comb < verblib_numcombs; ++comb) {
        energy += tune_comb(freeverb_.combL[comb], reverb) + tune_comb(freeverb_.combR[comb], reverb);
    }
    gain_ = static_cast<float>(gain_of_decibels(reverb.level + room_makeup) / std::sqrt(energy));
    // The combs damp a sound only from its second echo on, so this dulls the first.
    treble_ = static_cast<float>(-3 - 3.5 * (1 / reverb.brightness - 1));
}

void Reverberator::answer(const Reverb& reverb, Buses& buses) {
    const auto numbers_of = [](const Reverb& each) { return std::tuple(each.level, each.decay, each.brightness); };
    if (numbers_of(reverb) != numbers_of(reverb_)) {
        tune(reverb);
    }
    for (float& sample : buses.room) {
        sample = sample * gain_ + noise_floor;
    }
    walls_.run(buses.room, treble_);
    std::array<float, std::size_t{2} * block_length> pairs{};
    for (std::size_t index = 0; index < block_length; ++index) {
        pairs[2 * index] = buses.room[index];
    }
    verblib_process(&freeverb_, pairs.data(), pairs.data(), block_length);
    for (std::size_t index = 0; index < block_length; ++index) {
        buses.left[index] += pairs[2 * index];
        buses.right[index] += pairs[2 * index + 1];
    }
}

} // namespace kheper
