#include "audio/mix.hpp"
#include "core/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <memory>
#include <numbers>
#include <numeric>
#include <span>
#include <thread>
#include <vector>

namespace kheper {
namespace {

/// A tenth of a second, which loops with no seam if `hertz` is a multiple of 10. It starts at its peak.
std::shared_ptr<const Samples> pure_tone(double hertz, double strength = 0.5) {
    Samples samples(to_samples(0.1));
    for (double index = 0; float& sample : samples) {
        sample = static_cast<float>(strength * std::cos(2 * std::numbers::pi * hertz * index++ / sample_rate));
    }
    return std::make_shared<const Samples>(samples);
}

Samples left_ear_of(Mix& mix, double seconds) {
    mix.publish();
    Samples pairs(2 * to_samples(seconds));
    mix.render(pairs);
    Samples left(pairs.size() / 2);
    for (std::size_t index = 0; index < left.size(); ++index) {
        left[index] = pairs[2 * index];
    }
    return left;
}

double energy_in_decibels(std::span<const float> samples) {
    return 10 * std::log10(std::inner_product(samples.begin(), samples.end(), samples.begin(), 1e-20));
}

double tone_heard_from(const Vec3& position, double hertz) {
    Mix mix;
    mix.start(pure_tone(hertz), Playback::loop).staging = {.position = position, .reach = 300, .gain = 1};
    return energy_in_decibels(left_ear_of(mix, 0.2));
}

/// The echo alone of a blip at `hertz`, which is short enough to cover many of the room's resonances.
Samples echo_of(const Reverb& reverb, double hertz, double seconds) {
    Samples burst(to_samples(0.02));
    for (double index = 0; float& sample : burst) {
        const double time = index++ / sample_rate - 0.01;
        sample =
            static_cast<float>(std::exp(-std::pow(time / 0.002, 2)) * std::sin(2 * std::numbers::pi * hertz * time));
    }
    Mix mix;
    mix.set_reverb(reverb);
    // The left ear hears nothing directly from straight to the right.
    mix.start(std::make_shared<const Samples>(burst), Playback::once).staging = {
        .position = Vec3{0, -1, 0}, .reverb = 1, .gain = 0.5};
    return left_ear_of(mix, seconds);
}

/// The time to fall by 60 dB, from the fall between two stretches.
double decay_heard(const Reverb& reverb, double hertz, double expected) {
    const Samples echo = echo_of(reverb, hertz, 0.15 + expected * 2 / 3);
    const std::size_t third = to_samples(expected / 3) - 1;
    const std::span stretches = std::span(echo).last(2 * third);
    return expected / 3 * 60 / (energy_in_decibels(stretches.first(third)) - energy_in_decibels(stretches.last(third)));
}

TEST(Mix, ASoundIsQuieterBehindAndDullerFarOff) {
    EXPECT_NEAR(tone_heard_from({100, 0, 0}, 200) - tone_heard_from({-100, 0, 0}, 200), 3.4, 0.1);
    EXPECT_NEAR(tone_heard_from({300, 0, 0}, 200) - tone_heard_from({600, 0, 0}, 200), 6, 0.1);
    EXPECT_NEAR(tone_heard_from({3000, 0, 0}, 200) - tone_heard_from({3000, 0, 0}, 5000), 12.7, 0.5);
}

TEST(Mix, AReverbsNumbersMeanWhatTheySay) {
    for (const double decay : {0.5, 2.0, 6.0}) {
        const Reverb reverb{.level = 0, .decay = decay, .brightness = 0.5};
        EXPECT_NEAR(decay_heard(reverb, 300, decay) / decay, 1, 0.15) << decay;
        EXPECT_NEAR(decay_heard(reverb, 5000, decay / 2) / decay, 0.5, 0.1) << decay;
    }
    const auto loudness = [](const Reverb& reverb) { return energy_in_decibels(echo_of(reverb, 500, 2)); };
    EXPECT_NEAR(loudness({.level = -5}) - loudness({.level = -15}), 10, 0.1);
    EXPECT_NEAR(loudness({.decay = 0.5}), loudness({.decay = 4}), 1.5);
}

TEST(Mix, NoStartChangeOrStopClicks) {
    Mix mix;
    Channel& channel = mix.start(pure_tone(50), Playback::loop);
    Samples heard;
    Random random;
    const auto listen = [&](double seconds) {
        const Samples more = left_ear_of(mix, seconds);
        heard.insert(heard.end(), more.begin(), more.end());
    };
    for (int frame = 0; frame < 60; ++frame) {
        channel.staging = {
            .position = random.in_cube() * 600.0, .reach = 300, .gain = random.unit(), .pitch = random.between(0.5, 2)};
        listen(1.0 / 70);
    }
    mix.stop(channel);
    listen(0.1);
    EXPECT_NEAR(heard.back(), 0, 1e-6);
    // The tone's own steepest step, an octave up, is 0.0065.
    const auto is_click = [](float before, float after) { return std::abs(after - before) > 0.008; };
    EXPECT_EQ(std::ranges::adjacent_find(heard, is_click), heard.end());
}

TEST(Mix, TheLimiterTurnsAWaveDownAndDoesNotFlattenIt) {
    Mix mix;
    mix.start(pure_tone(200, 10), Playback::loop).staging = {.gain = 1};
    EXPECT_LT(std::ranges::max(left_ear_of(mix, 0.1)), 1);
    const Samples steady = left_ear_of(mix, 0.1);
    EXPECT_NEAR(energy_in_decibels(steady), energy_in_decibels(*pure_tone(200, 1)), 0.2);
}

TEST(Mix, LoopsThatStartTogetherStayTogetherWhileAnotherThreadPlaysThem) {
    Mix mix;
    std::atomic<int> blocks = 0;
    float loudest = 0;
    std::jthread device([&](const std::stop_token& stop) {
        for (Samples pairs(254); !stop.stop_requested(); ++blocks) {
            mix.render(pairs);
            loudest = std::max(loudest, std::ranges::max(pairs));
        }
    });
    while (blocks < 2000) {
        // They cancel, unless one is heard a sample before the other.
        Channel& wave = mix.start(pure_tone(1000, 0.5), Playback::loop);
        Channel& opposite = mix.start(pure_tone(1000, -0.5), Playback::loop);
        wave.staging = opposite.staging = {.gain = 1};
        mix.publish();
        std::this_thread::yield();
        mix.stop(wave);
        mix.stop(opposite);
    }
    device.request_stop();
    device.join();
    EXPECT_LT(loudest, 1e-5);
}

} // namespace
} // namespace kheper
