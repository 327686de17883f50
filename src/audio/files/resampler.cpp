#include "audio/files/resampler.hpp"

#include "audio/samples.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace kheper {
namespace {

constexpr double sinc_lobes = 12; // On each side.
/// The share of the lower rate's band that is kept, which leaves the filter room to fall.
constexpr double kept_band = 0.92;
constexpr std::size_t kernel_phases = 64;
constexpr std::size_t pairs_in_refill = 256;

/// Under a Blackman window. `x` is in lobes.
double windowed_sinc(double x) {
    const double angle = std::numbers::pi * x;
    const double window = 0.42 + 0.5 * std::cos(angle / sinc_lobes) + 0.08 * std::cos(2 * angle / sinc_lobes);
    const double sinc = x == 0 ? 1 : std::sin(angle) / angle;
    return std::abs(x) < sinc_lobes ? sinc * window : 0;
}

double lobes_in_sample(double step) {
    return kept_band / std::max(step, 1.0);
}

} // namespace

Resampler::Resampler(double source_rate, std::function<void(std::span<float>)> source)
    : source_(std::move(source)), step_(source_rate / sample_rate),
      reach_(static_cast<std::size_t>(std::ceil(sinc_lobes / lobes_in_sample(step_)))),
      window_(2 * (2 * reach_ + pairs_in_refill)), filled_(reach_), position_(static_cast<double>(reach_)) {
    // A row of weights for each place between two samples, and one for the next sample.
    for (std::size_t phase = 0; step_ != 1 && phase <= kernel_phases; ++phase) {
        for (std::size_t tap = 1; tap <= 2 * reach_; ++tap) {
            const double away = static_cast<double>(tap) - position_ - static_cast<double>(phase) / kernel_phases;
            kernel_.push_back(
                static_cast<float>(lobes_in_sample(step_) * windowed_sinc(away * lobes_in_sample(step_))));
        }
    }
}

void Resampler::read(std::span<float> pairs) {
    if (step_ == 1) {
        source_(pairs);
        return;
    }
    const std::size_t taps = 2 * reach_;
    for (std::size_t out = 0; out < pairs.size(); out += 2) {
        if (static_cast<std::size_t>(position_) + reach_ >= filled_) {
            refill();
        }
        const std::size_t first = static_cast<std::size_t>(position_) + 1 - reach_;
        const double phase = (position_ - std::floor(position_)) * kernel_phases;
        const std::size_t row = static_cast<std::size_t>(phase) * taps;
        const auto blend = static_cast<float>(phase - std::floor(phase));
        float left = 0;
        float right = 0;
        for (std::size_t tap = 0; tap < taps; ++tap) {
            const float weight = kernel_[row + tap] + blend * (kernel_[row + taps + tap] - kernel_[row + tap]);
            left += weight * window_[2 * (first + tap)];
            right += weight * window_[2 * (first + tap) + 1];
        }
        pairs[out] = left;
        pairs[out + 1] = right;
        position_ += step_;
    }
}

void Resampler::refill() {
    const std::size_t spent = static_cast<std::size_t>(position_) + 1 - reach_;
    const std::span<const float> kept = std::span(window_).first(2 * filled_).subspan(2 * spent);
    std::ranges::copy(kept, window_.begin());
    source_(std::span(window_).subspan(kept.size()));
    position_ -= static_cast<double>(spent);
    filled_ = window_.size() / 2;
}

} // namespace kheper
