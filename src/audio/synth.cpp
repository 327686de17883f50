#include "audio/synth.hpp"

#include "audio/layer.hpp"
#include "core/hash.hpp"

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

/// The root mean square of the loudest tenth of a second, which is about how long the ear gathers a sound for.
double loudness_of(std::span<const float> samples) {
    const std::size_t window = to_samples(0.1);
    double energy = 0;
    double most = faintest;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double entering = samples[index];
        const double leaving = index >= window ? samples[index - window] : 0;
        energy += entering * entering - leaving * leaving;
        most = std::max(most, energy);
    }
    return std::sqrt(most / static_cast<double>(window));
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

void saturate(std::span<float> samples, double drive) {
    const auto push = static_cast<float>(drive / peak_of(samples));
    for (float& sample : samples) {
        const float pushed = sample * push;
        sample = pushed / std::sqrt(1 + pushed * pushed);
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

Samples synthesise(const SoundDef& sound, int semitones) {
    Random random{hash_text(sound.name)};
    Samples mix;
    for (const SoundLayer& layer : sound.layers) {
        if (sound.loop > 0) {
            add_to_loop(mix, layer, sound.loop, ratio_of_semitones(semitones), random);
        } else {
            add_strikes(mix, layer, ratio_of_semitones(semitones), random);
        }
    }
    if (sound.drive > 0) {
        saturate(mix, sound.drive);
    }
    if (sound.loop > 0) {
        centre_loop(mix);
    } else {
        centre_one_shot(mix);
    }
    const auto gain = static_cast<float>(gain_of_decibels(sound.level) / loudness_of(mix));
    for (float& sample : mix) {
        sample *= gain;
    }
    return mix;
}

} // namespace kheper
