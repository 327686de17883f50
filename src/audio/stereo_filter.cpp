#include "audio/stereo_filter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kheper {
namespace {

std::array<float, 3> filter_gains(double hertz, double resonance) {
    const double warp = std::tan(std::numbers::pi * std::clamp(hertz, 10.0, 0.42 * sample_rate) / sample_rate);
    const double scale = 1 / (1 + warp * (warp + 1 / resonance));
    return {static_cast<float>(scale), static_cast<float>(scale * warp), static_cast<float>(scale * warp * warp)};
}

/// Denormal numbers are slow.
float flushed(float state) {
    return std::abs(state) < 1e-12F ? 0 : state;
}

} // namespace

void StereoFilter::run(StereoBlock& block, Pass pass, double hertz, double resonance) {
    const bool is_steady = tuning_ && tuning_->hertz == hertz && tuning_->resonance == resonance;
    const Tuning next{hertz, resonance, is_steady ? tuning_->gains : filter_gains(hertz, resonance)};
    std::array<float, 3> gains = tuning_.value_or(next).gains;
    const std::array steps{(next.gains[0] - gains[0]) / block_length, (next.gains[1] - gains[1]) / block_length,
                           (next.gains[2] - gains[2]) / block_length};
    tuning_ = next;

    const auto damping = static_cast<float>(1 / resonance);
    const float of_input = pass == Pass::high ? 1 : 0;
    const float of_band = (pass == Pass::band ? damping : 0) - damping * of_input;
    const float of_low = (pass == Pass::low ? 1.0F : 0.0F) - of_input;
    const auto filtered = [&](Integrators& state, float input) {
        const float gap = input - state.low;
        const float band = gains[0] * state.band + gains[1] * gap;
        const float low = state.low + gains[1] * state.band + gains[2] * gap;
        state = {2 * band - state.band, 2 * low - state.low};
        return of_input * input + of_band * band + of_low * low;
    };
    // Copies, which stay in registers. Both ears go in one loop, since each waits on its own last sample.
    Integrators left = left_;
    Integrators right = right_;
    for (int index = 0; index < block_length; ++index) {
        gains = {gains[0] + steps[0], gains[1] + steps[1], gains[2] + steps[2]};
        block.left[index] = filtered(left, block.left[index]);
        block.right[index] = filtered(right, block.right[index]);
    }
    left_ = {flushed(left.band), flushed(left.low)};
    right_ = {flushed(right.band), flushed(right.low)};
}

} // namespace kheper
