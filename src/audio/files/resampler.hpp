// Brings a recording to `sample_rate` through a windowed sinc. miniaudio's resampler draws straight lines between
// samples, which gives a 10 kHz tone in a 44.1 kHz file a ghost that is only 23 dB quieter.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace kheper {

/// Of left and right pairs. Only its constructor allocates.
class Resampler {
public:
    /// `source` must fill all that it is given.
    Resampler(double source_rate, std::function<void(std::span<float>)> source);

    void read(std::span<float> pairs);

private:
    void refill();

    std::function<void(std::span<float>)> source_;
    double step_;       ///< Pairs of the source, for each that is read.
    std::size_t reach_; ///< How many pairs of the source count, on each side.
    std::vector<float> kernel_;
    std::vector<float> window_; ///< The stretch of the source that is at hand.
    std::size_t filled_;        ///< In pairs.
    double position_;           ///< In `window_`.
};

} // namespace kheper
