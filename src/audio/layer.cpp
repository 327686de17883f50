#include "audio/layer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace kheper {
namespace {

/// Glides are worked out once for this many samples.
constexpr std::size_t glide_block = 48;
constexpr double highest_frequency = 0.42 * sample_rate;

/// A phase from 0 to 1, turning at some number of cycles for each sample.
struct Phase {
    double turn = 0;

    void advance(double step) {
        turn += step;
        if (turn >= 1) [[unlikely]] {
            turn -= 1;
        }
    }

    /// A polynomial whose error is 85 dB down, since `std::sin` would be much of the time that start-up takes.
    [[nodiscard]] double sine() const {
        const double x = 1 - 2 * turn;
        const double square = x * x;
        return x * (1 - square) * (std::numbers::pi + square * (-2.024773 + square * (0.517491 - square * 0.063691)));
    }
};

std::span<float> block_at(std::span<float> samples, std::size_t start) {
    return samples.subspan(start, std::min(glide_block, samples.size() - start));
}

/// In cycles for each sample.
double frequency_at(const SoundLayer& layer, SoundLayer::Sweep sweep, double ratio, std::size_t sample) {
    const double glide = layer.glide > 0 ? layer.glide : layer.envelope.length();
    const double left = std::max(1 - static_cast<double>(sample) / sample_rate / glide, 0.0);
    const double hertz = sweep.to > 0 ? sweep.to * std::pow(sweep.from / sweep.to, left * left) : sweep.from;
    return std::min(hertz * ratio, highest_frequency) / sample_rate;
}

/// The drop is rounded over the two samples around it (a polynomial band-limited step), or it would alias.
double saw_at(double turn, double step) {
    const double after = turn < step ? 1 - turn / step : 0;
    const double before = 1 - turn < step ? 1 - (1 - turn) / step : 0;
    return 2 * turn - 1 + after * after - before * before;
}

double tone_at(SoundLayer::Wave wave, Phase phase, double step) {
    if (wave == SoundLayer::Wave::sine) {
        return phase.sine();
    }
    const double saw = saw_at(phase.turn, step);
    phase.advance(0.5);
    return wave == SoundLayer::Wave::saw ? saw : saw - saw_at(phase.turn, step);
}

Samples oscillate(const SoundLayer& layer, double ratio, std::size_t length, Random& random) {
    Samples samples(length);
    if (layer.wave == SoundLayer::Wave::noise) {
        std::ranges::generate(samples, [&] { return static_cast<float>(random.between(-1, 1)); });
        return samples;
    }
    const double warble_step = std::min(layer.warble.rate * ratio, highest_frequency) / sample_rate;
    Phase phase;
    Phase warble;
    for (std::size_t start = 0; start < length; start += glide_block) {
        const double steady_step = frequency_at(layer, layer.pitch, ratio, start);
        for (float& sample : block_at(samples, start)) {
            double step = steady_step;
            if (layer.warble.depth > 0) {
                step += steady_step * layer.warble.depth * warble.sine();
                warble.advance(warble_step);
            }
            sample = static_cast<float>(tone_at(layer.wave, phase, step));
            phase.advance(step);
        }
    }
    return samples;
}

/// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
class SweptFilter {
public:
    void run(const SoundLayer& layer, double ratio, std::span<float> samples) {
        if (layer.filter == SoundLayer::Filter::none) {
            return;
        }
        for (std::size_t start = 0; start < samples.size(); start += glide_block) {
            run_block(layer, frequency_at(layer, layer.cutoff, ratio, start), block_at(samples, start));
        }
    }

private:
    void run_block(const SoundLayer& layer, double cutoff, std::span<float> samples) {
        const double damping = 1 / layer.resonance;
        const double warp = std::tan(std::numbers::pi * cutoff);
        const double scale = 1 / (1 + warp * (warp + damping));
        const double feed = 2 * warp * scale;
        for (float& sample : samples) {
            // Both integrators move from the old state alone, so that the processor can work on them side by side.
            const double gap = sample - low_;
            const double next_band = (2 * scale - 1) * band_ + feed * gap;
            const double next_low = (low_ + feed * band_) + feed * warp * gap;
            const double band = (std::exchange(band_, next_band) + next_band) / 2;
            const double low = (std::exchange(low_, next_low) + next_low) / 2;
            const double above_low = layer.filter == SoundLayer::Filter::band ? band : sample - damping * band - low;
            sample = static_cast<float>(layer.filter == SoundLayer::Filter::low ? low : above_low);
        }
    }

    double band_ = 0;
    double low_ = 0;
};

void distort(double drive, std::span<float> samples) {
    if (drive == 0) {
        return;
    }
    const auto [least, most] = std::ranges::minmax(samples);
    const float push = static_cast<float>(drive) / std::max({-least, most, 1e-9F});
    for (float& sample : samples) {
        const float pushed = sample * push;
        sample = pushed / std::sqrt(1 + pushed * pushed);
    }
}

void flutter(SoundLayer::Wobble wobble, std::span<float> samples) {
    if (wobble.depth == 0) {
        return;
    }
    Phase phase;
    for (float& sample : samples) {
        sample *= static_cast<float>(1 - wobble.depth * (1 - phase.sine()) / 2);
        phase.advance(wobble.rate / sample_rate);
    }
}

void shape(const SoundLayer::Envelope& envelope, std::span<float> samples) {
    const std::span attack = samples.first(to_samples(envelope.attack));
    const double rise_step = 1 / static_cast<double>(attack.size());
    for (double risen = 0; float& sample : attack) {
        sample *= static_cast<float>(risen * risen);
        risen += rise_step;
    }
    const std::span decay = samples.last(to_samples(envelope.decay));
    const double fall_step = 1 / static_cast<double>(decay.size());
    for (double left = 1; float& sample : decay) {
        left -= fall_step;
        sample *= static_cast<float>((left * left) * (left * left));
    }
}

} // namespace

Samples strike_layer(const SoundLayer& layer, double ratio, Random& random) {
    Samples samples = oscillate(layer, ratio, to_samples(layer.envelope.length()), random);
    SweptFilter().run(layer, ratio, samples);
    flutter(layer.flutter, samples);
    shape(layer.envelope, samples);
    distort(layer.drive, samples);
    return samples;
}

Samples loop_layer(const SoundLayer& layer, double ratio, double seconds, Random& random) {
    const std::size_t length = to_samples(seconds);
    const double cycle = sample_rate / static_cast<double>(length); // Hz
    const auto whole = [&](double hertz) { return std::round(std::min(hertz, highest_frequency) / cycle) * cycle; };
    SoundLayer steady = layer;
    steady.pitch = {whole(layer.pitch.from * ratio)};
    steady.cutoff = {layer.cutoff.from * ratio};
    steady.warble.rate = whole(layer.warble.rate * ratio);
    steady.flutter.rate = whole(layer.flutter.rate);

    Samples samples = oscillate(steady, 1, length, random);
    Samples lap_before = samples;
    SweptFilter filter;
    filter.run(steady, 1, lap_before);
    filter.run(steady, 1, samples);
    flutter(steady.flutter, samples);
    distort(layer.drive, samples);
    return samples;
}

} // namespace kheper
