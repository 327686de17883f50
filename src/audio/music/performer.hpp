#pragma once

#include "audio/block.hpp"
#include "defs/music_def.hpp"

namespace kheper {

/// Plays one piece for ever. It is made on the game's thread, and then belongs to the audio thread.
class Performer {
public:
    Performer() = default;
    Performer(const Performer&) = delete;
    Performer& operator=(const Performer&) = delete;
    virtual ~Performer() = default;

    /// Its next block, with no lock and no allocation.
    virtual StereoBlock play(const Intensity& intensity) = 0;
    /// What to start another of its kind with, so that it goes on from about here. The beginning is 0.
    [[nodiscard]] virtual int place() const = 0;
};

} // namespace kheper
