// One playing of a piece, from its fade in to its fade out. The audio thread times the fades, so that they are smooth
// even while the game's thread is loading.
#pragma once

#include "audio/music/performer.hpp"

#include <atomic>
#include <memory>
#include <utility>
#include <vector>

namespace kheper {

class Performance {
public:
    Performance(std::unique_ptr<Performer> performer, bool fades_in)
        : performer_(std::move(performer)), fade_(fades_in ? 0 : 1), place_(performer_->place()) {}

    /// Adds its next block. `fading` is how far a fade goes in that block: up to 1, or down to -1. For the audio
    /// thread.
    void mix(const Intensity& intensity, double fading, double volume, StereoBlock& bus);

    [[nodiscard]] bool has_faded_out() const { return has_faded_out_.load(std::memory_order_relaxed); }
    [[nodiscard]] int place() const { return place_.load(std::memory_order_relaxed); }

private:
    std::unique_ptr<Performer> performer_;
    double fade_;
    bool has_begun_ = false;
    double volume_ = 0;
    float gain_ = 0;
    std::atomic<int> place_;
    std::atomic<bool> has_faded_out_ = false;
};

/// All that the game tells the audio thread about the music.
struct MusicCue {
    std::shared_ptr<Performance> playing; ///< Null for silence.
    std::vector<std::shared_ptr<Performance>> leaving;
    double crossfade = 1; ///< s
    Intensity intensity;
    double volume = 1;

    /// For the audio thread. `master` is a gain, as `volume` is.
    void mix(double master, StereoBlock& bus) const;
};

} // namespace kheper
