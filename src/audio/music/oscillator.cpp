#include "audio/music/oscillator.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kheper {
namespace {

constexpr float ramp_scale = std::numbers::sqrt3_v<float>;

double cycles_in_sample(double hertz) {
    return std::clamp(hertz / sample_rate, 1e-5, 0.42);
}

std::uint32_t phase_of_cycles(double cycles) {
    return static_cast<std::uint32_t>(cycles * 0x1p32);
}

/// Rises from 0 to 1, drops to -1 half way round, and rises to 0 again.
float ramp_of_phase(std::uint32_t phase) {
    return static_cast<float>(static_cast<std::int32_t>(phase)) * 0x1p-31F;
}

/// A polynomial whose error is 85 dB down.
float sine_of_phase(std::uint32_t phase) {
    const float x = ramp_of_phase(phase);
    const float square = x * x;
    return std::numbers::sqrt2_v<float> * x * (1 - square) *
           (std::numbers::pi_v<float> + square * (-2.024773F + square * (0.517491F - square * 0.063691F)));
}

/// The drop is rounded over the two samples around it, or it would alias. `sharpness` is 1 over the rise in a sample.
float saw_of_phase(std::uint32_t phase, float sharpness) {
    const float x = ramp_of_phase(phase);
    const float nearness = 1 - (1 - std::abs(x)) * sharpness;
    const float rounding = (nearness + std::abs(nearness)) / 2;
    return x - std::copysign(rounding * rounding, x);
}

/// `wave` is given the phase and the sample's index.
template <class Wave>
Block block_of_wave(std::uint32_t& phase, double hertz, const Wave wave) {
    const std::uint32_t step = phase_of_cycles(cycles_in_sample(hertz));
    std::uint32_t now = phase;
    Block block;
    for (int index = 0; index < block_length; ++index, now += step) {
        block[index] = wave(now, index);
    }
    phase += step * block_length;
    return block;
}

float sharpness_of_saw(double hertz) {
    return static_cast<float>(0.5 / cycles_in_sample(hertz));
}

} // namespace

Block Oscillator::sine(double hertz) {
    return block_of_wave(phase_, hertz, [](std::uint32_t phase, int /*index*/) { return sine_of_phase(phase); });
}

Block Oscillator::sine(double hertz, const Block& modulator, double radians) {
    // In 2²⁴ths of a cycle, so that several cycles fit in an integer.
    const auto reach = static_cast<float>(radians / (2 * std::numbers::pi * std::numbers::sqrt2) * 0x1p24);
    return block_of_wave(phase_, hertz, [modulator, reach](std::uint32_t phase, int index) {
        return sine_of_phase(phase +
                             (static_cast<std::uint32_t>(static_cast<std::int32_t>(modulator[index] * reach)) << 8U));
    });
}

Block Oscillator::triangle(double hertz) {
    return block_of_wave(phase_, hertz, [](std::uint32_t phase, int /*index*/) {
        return ramp_scale * (2 * std::abs(ramp_of_phase(phase + phase_of_cycles(0.25))) - 1);
    });
}

Block Oscillator::saw(double hertz) {
    return block_of_wave(phase_, hertz, [sharpness = sharpness_of_saw(hertz)](std::uint32_t phase, int /*index*/) {
        return ramp_scale * saw_of_phase(phase, sharpness);
    });
}

Block Oscillator::square(double hertz, double pulse) {
    const float sharpness = sharpness_of_saw(hertz);
    const std::uint32_t lag = phase_of_cycles(pulse);
    const auto scale = static_cast<float>(0.5 / std::sqrt(pulse * (1 - pulse)));
    return block_of_wave(phase_, hertz, [=](std::uint32_t phase, int /*index*/) {
        return scale * (saw_of_phase(phase, sharpness) - saw_of_phase(phase - lag, sharpness));
    });
}

Block noise_block(Random& random) {
    Block block;
    for (float& sample : block) {
        sample = ramp_scale * ramp_of_phase(static_cast<std::uint32_t>(random.next()));
    }
    return block;
}

} // namespace kheper
