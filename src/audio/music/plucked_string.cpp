#include "audio/music/plucked_string.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace kheper {
namespace {

/// Where it is plucked, as a share of its length. That takes out every eighth harmonic.
constexpr double plucking_point = 0.125;

double period_of_string(double hertz, std::size_t line_length) {
    return std::clamp(sample_rate / hertz, 4.0, static_cast<double>(line_length - 4));
}

} // namespace

void PluckedString::pluck(double hertz, const SynthDef::Pluck& pluck, Random& random) {
    const auto period = static_cast<std::size_t>(std::lround(period_of_string(hertz, line_length)));
    const std::span shape = std::span(line_).last(period);
    const double follow = std::min(0.04 * std::pow(25, pluck.brightness), 1.0);
    // The force on the bridge is a pulse. Noise makes each pluck its own, and a soft finger rounds both.
    double smooth = 0;
    for (int lap = 0; lap < 2; ++lap) {
        for (std::size_t index = 0; index < period; ++index) {
            const bool is_pulled = static_cast<double>(index) < plucking_point * static_cast<double>(period);
            smooth += follow * ((is_pulled ? 1 : 0) + random.between(-0.25, 0.25) - smooth);
            shape[index] = static_cast<float>(smooth);
        }
    }
    // Or two strings would start in step, and sweep like a flanger as they part.
    std::ranges::rotate(shape, shape.begin() + random.below(static_cast<int>(period)));
    const float mean = std::accumulate(shape.begin(), shape.end(), 0.0F) / static_cast<float>(period);
    std::ranges::transform(shape, shape.begin(), [&](float sample) { return sample - mean; });
    const float energy = std::inner_product(shape.begin(), shape.end(), shape.begin(), 1e-9F);
    const float gain = std::sqrt(static_cast<float>(period) / energy);
    std::ranges::transform(shape, shape.begin(), [&](float sample) { return sample * gain; });
    // Earlier periods are alike, for a note that slides down.
    for (std::size_t index = line_length - period; index-- > 0;) {
        line_[index] = line_[index + period];
    }
    next_ = 0;
}

Block PluckedString::ring(double hertz, const SynthDef::Pluck& pluck) {
    const double period = period_of_string(hertz, line_length);
    const auto whole = static_cast<std::size_t>(period);
    const auto part = static_cast<float>(period - static_cast<double>(whole));
    const auto kept = static_cast<float>(gain_of_decibels(-60 * period / sample_rate / pluck.ring));
    // The dulling is the same on both sides of the period, so it does not detune. A high note goes round more often.
    const auto blur = static_cast<float>(std::min(0.25, (1.05 - pluck.brightness) * period / 400));
    const std::array<float, 4> weights{kept * blur * (1 - part), kept * ((1 - 2 * blur) * (1 - part) + blur * part),
                                       kept * ((1 - 2 * blur) * part + blur * (1 - part)), kept * blur * part};
    constexpr float hum = 1e-20F; // Keeps it out of denormal numbers.
    Block block;
    for (float& sample : block) {
        const auto back = [&](std::size_t samples) { return line_[(next_ - samples) % line_length]; };
        sample = weights[0] * back(whole - 1) + weights[1] * back(whole) + weights[2] * back(whole + 1) +
                 weights[3] * back(whole + 2) + hum;
        line_[next_++ % line_length] = sample;
    }
    return block;
}

} // namespace kheper
