#include "audio/synth.hpp"

#include "audio/layer.hpp"
#include "audio/loudness.hpp"
#include "core/hash.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace kheper {
namespace {

/// Stands in for the level of silence, which is then left silent.
constexpr double faintest = 1e-9;

double peak_of(std::span<const float> samples) {
    const auto louder = [](float a, float b) { return std::max(std::abs(a), std::abs(b)); };
    return std::max<double>(std::reduce(samples.begin(), samples.end(), 0.0F, louder), faintest);
}

void add_to_loop(Samples& mix, const SoundLayer& layer, double seconds, double ratio, Random& random) {
    const Samples samples = loop_layer(layer, ratio, seconds, random);
    mix.resize(samples.size());
    mix_into(mix, samples, gain_of_decibels(layer.level) / peak_of(samples));
}

void add_strikes(Samples& mix, const SoundLayer& layer, double ratio, Random& random) {
    const SoundLayer::Repeat& repeat = layer.repeat;
    Samples samples;
    double peak = 1;
    for (int count = 0; count < repeat.times; ++count) {
        if (count == 0 || repeat.rise != 0) {
            samples = strike_layer(layer, ratio * ratio_of_semitones(repeat.rise * count), random);
            peak = peak_of(samples);
        }
        const std::size_t start = to_samples(layer.delay + repeat.every * count);
        mix.resize(std::max(mix.size(), start + samples.size()));
        mix_into(std::span(mix).subspan(start), samples, gain_of_decibels(layer.level - repeat.fade * count) / peak);
    }
}

void add_layer(Samples& mix, const SoundLayer& layer, double loop, double ratio, Random& random) {
    loop > 0 ? add_to_loop(mix, layer, loop, ratio, random) : add_strikes(mix, layer, ratio, random);
}

/// The side is the same layer with other noise, and a hair sharper, so that it drifts in and out of step.
void add_wide_layer(Waveform& mix, SoundLayer layer, double loop, Random& random) {
    constexpr double side_detune = 1.007;
    layer.level -= decibels_of(std::hypot(1, layer.width));
    add_layer(mix.mid, layer, loop, 1, random);
    if (layer.width > 0) {
        Random other{~random.state};
        layer.level += decibels_of(layer.width);
        add_layer(mix.side, layer, loop, side_detune, other);
    }
}

/// Each ear by itself.
void saturate(Waveform& mix, double drive) {
    const auto bent = [push = static_cast<float>(drive / peak_of(mix.mid))](float sample) {
        const float pushed = sample * push;
        return pushed / std::sqrt(1 + pushed * pushed);
    };
    if (mix.side.empty()) {
        std::ranges::transform(mix.mid, mix.mid.begin(), bent);
    }
    for (std::size_t index = 0; index < mix.side.size(); ++index) {
        const float left = bent(mix.mid[index] + mix.side[index]);
        const float right = bent(mix.mid[index] - mix.side[index]);
        mix.mid[index] = (left + right) / 2;
        mix.side[index] = (left - right) / 2;
    }
}

void centre_loop(std::span<float> samples) {
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
    for (float& sample : samples) {
        sample -= static_cast<float>(mean);
    }
}

/// Takes out what is too low to hear, and gives that filter time to settle to nothing.
void centre_one_shot(Samples& samples) {
    constexpr double lowest_step = 2 * std::numbers::pi * 25 / sample_rate;
    const std::size_t settling = to_samples(0.02);
    samples.resize(samples.size() + settling);
    double drift = 0;
    for (float& sample : samples) {
        drift = drift * (1 - lowest_step) + sample * lowest_step;
        sample -= static_cast<float>(drift);
    }
    for (std::size_t left = 0; left < settling; ++left) {
        samples[samples.size() - 1 - left] *= static_cast<float>(left) / static_cast<float>(settling);
    }
}

} // namespace

Waveform synthesise(const SoundDef& sound) {
    Random random{hash_text(sound.name)};
    Waveform mix;
    for (const SoundLayer& layer : sound.layers) {
        add_wide_layer(mix, layer, sound.loop, random);
    }
    mix.side.resize(mix.side.empty() ? 0 : mix.mid.size());
    if (sound.drive > 0) {
        saturate(mix, sound.drive);
    }
    for (Samples* samples : {&mix.mid, &mix.side}) {
        if (!samples->empty()) {
            sound.loop > 0 ? centre_loop(*samples) : centre_one_shot(*samples);
        }
    }
    set_loudness(mix, sound.level);
    return mix;
}

} // namespace kheper
