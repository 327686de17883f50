// One playing of a sound. The game's thread makes and destroys it, and the audio thread mixes it in between.
#pragma once

#include "audio/block.hpp"
#include "audio/sample_reader.hpp"
#include "audio/samples.hpp"
#include "audio/staging.hpp"
#include "audio/treble_shelf.hpp"

#include <atomic>
#include <memory>
#include <optional>

namespace kheper {

class Source {
public:
    /// `side` is null for mono.
    Source(std::shared_ptr<const Samples> mid, std::shared_ptr<const Samples> side, Playback playback);

    /// Adds its next block, while gliding towards `wanted` so that no change clicks. For the audio thread.
    void mix(const Levels& wanted, Buses& buses);

    /// Whether its last block ended with any sound.
    [[nodiscard]] bool is_sounding() const { return is_sounding_.load(std::memory_order_relaxed); }

private:
    SampleReader mid_;
    std::optional<SampleReader> side_;
    Playback playback_;
    TrebleShelf air_;
    Levels levels_;
    bool has_begun_ = false;
    std::atomic<bool> is_sounding_ = false;
};

} // namespace kheper
