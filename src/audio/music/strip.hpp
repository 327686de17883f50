// A part's way from its instrument into the piece's mix: drive, tone, level, pan and sends.
#pragma once

#include "audio/block.hpp"
#include "audio/stereo_filter.hpp"
#include "defs/music_def.hpp"

#include <optional>

namespace kheper {

struct MusicBuses : Buses {
    Block echo{};
};

class Strip {
public:
    /// Turns `block` into what is heard of it, at `gain` times the part's level, and adds that to the buses.
    void run(StereoBlock& block, const MusicPart& part, double gain, MusicBuses& buses);
    /// After a silence, so that the next block is at its gain from the start.
    void reset() { *this = {}; }

private:
    float last_left_ = 0; ///< Before the drive.
    float last_right_ = 0;
    StereoFilter low_cut_;
    StereoFilter high_cut_;
    std::optional<float> gain_;
};

} // namespace kheper
