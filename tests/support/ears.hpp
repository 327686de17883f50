// Measures sound, for tests of what a player would hear.
#pragma once

#include "audio/mixer.hpp"
#include "support/sandbox.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <numbers>
#include <string_view>
#include <vector>

namespace kheper {

/// Left and right pairs.
struct Heard {
    static constexpr std::size_t left = 0;
    static constexpr std::size_t right = 1;

    std::vector<std::int16_t> pairs;

    /// Times are in seconds.
    [[nodiscard]] Heard between(double from, double to) const {
        const auto at = [&](double time) { return pairs.begin() + 2 * static_cast<std::ptrdiff_t>(to_samples(time)); };
        return {{at(from), at(to)}};
    }

    /// The root mean square, in decibels below full scale.
    [[nodiscard]] double level(std::size_t ear = left) const {
        double energy = 1;
        for (std::size_t index = ear; index < pairs.size(); index += 2) {
            energy += std::pow(pairs[index], 2);
        }
        return decibels_of(std::sqrt(energy * 2 / static_cast<double>(pairs.size())) / 32768);
    }

    /// As `level`, of one frequency alone.
    [[nodiscard]] double tone(double hertz, std::size_t ear = left) const {
        const auto size = static_cast<double>(pairs.size());
        std::complex<double> sum = 1;
        for (std::size_t index = ear; index < pairs.size(); index += 2) {
            const auto at = static_cast<double>(index);
            const double window = 1 - std::cos(2 * std::numbers::pi * at / size);
            sum += pairs[index] * window * std::polar(1.0, std::numbers::pi * hertz * at / sample_rate);
        }
        return decibels_of(std::abs(sum) * 2 * std::numbers::sqrt2 / size / 32768);
    }

    /// From one sample to the next, as a share of full scale. A click is a large one.
    [[nodiscard]] double steepest_step() const {
        int steepest = 0;
        for (std::size_t index = 2; index < pairs.size(); ++index) {
            steepest = std::max(steepest, std::abs(pairs[index] - pairs[index - 2]));
        }
        return steepest / 32768.0;
    }
};

/// A mixer with a mod's sounds and music, and no room.
class Studio {
public:
    explicit Studio(const Sandbox& mod) : defs_(mod.defs_over_shipped()), clips_(mixer_.prepare(*defs_, {})) {}

    Studio& play_music(std::string_view name, double crossfade = 1) {
        mixer_.music().play(mixer_.score_of(*defs_, defs_->table<MusicDef>().find(name), clips_), crossfade);
        return *this;
    }

    Studio& play_sound(std::string_view name, const Emission& emission = {}) {
        mixer_.voices().play(clip(name), emission);
        return *this;
    }

    [[nodiscard]] const SoundClip& clip(std::string_view name) const {
        return *clips_.at(defs_->table<SoundDef>().find(name).index);
    }

    Heard hear(double seconds, const Intensity& intensity = {}) {
        mixer_.update({}, {}, intensity, 0);
        Heard heard{std::vector<std::int16_t>(2 * to_samples(seconds))};
        mixer_.render(heard.pairs);
        mixer_.update({}, {}, intensity, seconds);
        return heard;
    }

private:
    std::shared_ptr<const Defs> defs_;
    Mixer mixer_ = Mixer::loopback();
    std::vector<const SoundClip*> clips_;
};

} // namespace kheper
