// Changes from one piece to another, and remembers where each left off.
#pragma once

#include "audio/music/performance.hpp"
#include "audio/music/score.hpp"

#include <cstdint>
#include <map>
#include <memory>

namespace kheper {

class MusicPlayer {
public:
    explicit MusicPlayer(MusicCue& cue) : cue_(cue) {}

    /// Goes on without a break if this is what it is playing already. Null is silence. `crossfade` is in seconds.
    void play(const std::shared_ptr<const Score>& score, double crossfade);

private:
    MusicCue& cue_;
    std::shared_ptr<const Score> score_;
    /// By name and recording, so that a piece that is edited while it plays goes on from the same section.
    std::map<std::uint64_t, int> places_;
};

} // namespace kheper
