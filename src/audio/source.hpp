// One playing of a sound. The game's thread makes and destroys it, and the audio thread mixes it in between.
#pragma once

#include "audio/block.hpp"
#include "audio/samples.hpp"
#include "audio/staging.hpp"
#include "audio/treble_shelf.hpp"

#include <miniaudio.h>

#include <atomic>
#include <cstddef>
#include <memory>
#include <span>

namespace kheper {

class Source {
public:
    Source(std::shared_ptr<const Samples> samples, Playback playback);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source();

    /// Adds its next block, while gliding towards `wanted` so that no change clicks. For the audio thread.
    void mix(const Levels& wanted, Buses& buses);

    /// Since the start of this lap.
    [[nodiscard]] std::size_t samples_played() const { return played_.load(std::memory_order_relaxed); }
    /// Whether its last block ended with any sound.
    [[nodiscard]] bool is_sounding() const { return is_sounding_.load(std::memory_order_relaxed); }

private:
    void set_pitch(float ratio);
    void read(std::span<float> block);

    std::shared_ptr<const Samples> samples_;
    Playback playback_;
    ma_linear_resampler resampler_{};
    TrebleShelf air_;
    Levels levels_;
    bool has_begun_ = false;
    std::atomic<std::size_t> played_ = 0;
    std::atomic<bool> is_sounding_ = false;
};

} // namespace kheper
