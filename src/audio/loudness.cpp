#include "audio/loudness.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace kheper {
namespace {

constexpr std::size_t samples_in_tenth = sample_rate / 10;

struct Biquad {
    std::array<double, 3> forward;
    std::array<double, 2> back;

    double pass(std::array<double, 2>& state, double input) const {
        const double output = forward[0] * input + state[0];
        state = {forward[1] * input - back[0] * output + state[1], forward[2] * input - back[1] * output};
        return output;
    }
};

// The standard's two stages, at 48 kHz.
constexpr Biquad head_shelf{{1.53512485958697, -2.69169618940638, 1.19839281085285},
                            {-1.69065929318241, 0.73248077421585}};
constexpr Biquad rumble_cut{{1, -2, 1}, {-1.99004745483398, 0.99007225036621}};

double mean_above(std::span<const double> powers, double gate) {
    double sum = 0;
    double count = 0;
    for (const double power : powers) {
        sum += power > gate ? power : 0;
        count += power > gate ? 1 : 0;
    }
    return sum / std::max(count, 1.0);
}

} // namespace

void set_loudness(Waveform& waveform, double decibels) {
    const auto power_at = [&](std::size_t index) {
        const double mid = waveform.mid[index];
        const double side = waveform.side.empty() ? 0 : waveform.side[index];
        return mid * mid + side * side;
    };
    double energy = 0;
    double most = 1e-9;
    for (std::size_t index = 0; index < waveform.mid.size(); ++index) {
        energy += power_at(index) - (index >= samples_in_tenth ? power_at(index - samples_in_tenth) : 0);
        most = std::max(most, energy);
    }
    const auto gain = static_cast<float>(gain_of_decibels(decibels) / std::sqrt(most / samples_in_tenth));
    for (Samples* samples : {&waveform.mid, &waveform.side}) {
        for (float& sample : *samples) {
            sample *= gain;
        }
    }
}

void LoudnessMeter::hear(const StereoBlock& block) {
    if (blocks_++ % (samples_in_tenth / block_length) == 0) {
        energies_.push_back(0);
    }
    const auto weighted = [](std::array<BiquadState, 2>& states, double sample) {
        constexpr double hum = 1e-12; // Keeps the filters out of denormal numbers.
        return rumble_cut.pass(states[1], head_shelf.pass(states[0], sample + hum));
    };
    auto [left, right] = states_;
    double energy = 0;
    float peak = peak_;
    for (int index = 0; index < block_length; ++index) {
        const double in_left = weighted(left, block.left[index]);
        const double in_right = weighted(right, block.right[index]);
        energy += in_left * in_left + in_right * in_right;
        peak = std::max({peak, std::abs(block.left[index]), std::abs(block.right[index])});
    }
    states_ = {left, right};
    energies_.back() += energy;
    peak_ = peak;
}

double LoudnessMeter::loudness() const {
    constexpr std::size_t tenths_in_window = 4;
    constexpr double silence = 1.17e-7; // -70 LUFS
    std::vector<double> powers;
    for (std::size_t first = 0; first == 0 || first + tenths_in_window <= energies_.size(); ++first) {
        const std::span window = std::span(energies_).subspan(first, std::min(tenths_in_window, energies_.size()));
        powers.push_back(std::accumulate(window.begin(), window.end(), 0.0) / (tenths_in_window * samples_in_tenth));
    }
    return 10 * std::log10(mean_above(powers, std::max(mean_above(powers, silence) / 10, silence))) - 0.691;
}

} // namespace kheper
