// What plays a part's notes. It is made on the game's thread, and then belongs to the audio thread.
#pragma once

#include "audio/block.hpp"

#include <cstdint>

namespace kheper {

/// A note as an instrument needs it.
struct PlayedNote {
    double semitones = 0; ///< Above the instrument's degree 1.
    double gain = 1;
    double held = 0; ///< s
    bool is_accented = false;
    bool slides = false;
    bool is_left = false;   ///< A later note will slide from it.
    std::uint64_t seed = 0; ///< The same whenever this note of the piece comes round.
};

class Instrument {
public:
    Instrument() = default;
    Instrument(const Instrument&) = delete;
    Instrument& operator=(const Instrument&) = delete;
    virtual ~Instrument() = default;

    /// It begins with the next block. With every voice busy, it takes the one that would be missed least.
    virtual void strike(const PlayedNote& note) = 0;
    /// Adds its next block, with any filter opened by `octaves`. False if it is silent.
    virtual bool play(double octaves, StereoBlock& block) = 0;
    /// Drops every note at once.
    virtual void hush() = 0;
};

} // namespace kheper
