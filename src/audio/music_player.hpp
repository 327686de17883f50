// Plays the music. Every part is a loop, and all run in step from the same sample whether heard or not, so the
// rhythm owes nothing to the frame rate. Danger only moves their faders.
#pragma once

#include "audio/mix.hpp"
#include "defs/defs.hpp"

#include <cstdint>
#include <vector>

namespace kheper {

class MusicPlayer {
public:
    explicit MusicPlayer(Mix& mix) : mix_(mix) {}

    /// Goes on without a break if this is what it is playing already.
    void play(const Defs& defs, DefId<MusicDef> id);
    /// A part swells through the last beat of a bar in which its danger was met, and so is whole on the next downbeat.
    void update(int danger, double seconds);
    void set_volume(double gain) { volume_ = gain; }

private:
    struct Fader {
        Channel* channel = nullptr;
        double level = 0;
    };

    void stop();

    Mix& mix_;
    MusicDef music_;
    std::uint64_t playing_ = 0; ///< A hash of the music and its instruments.
    std::vector<Fader> faders_; ///< One for each part.
    int danger_in_bar_ = 0;     ///< The most since the last choice of parts.
    int danger_played_ = 0;
    bool in_last_beat_ = false;
    double volume_ = 1;
};

} // namespace kheper
