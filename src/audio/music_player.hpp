// Plays the music. Every part is a loop, and all run in step from the same sample whether heard or not, so the
// rhythm owes nothing to the frame rate. Danger only moves their faders.
#pragma once

#include "audio/source.hpp"
#include "defs/defs.hpp"

namespace kheper {

class MusicPlayer {
public:
    explicit MusicPlayer(unsigned room) : room_(room) {}

    /// Goes on without a break if this is what it is playing already.
    void play(const Defs& defs, DefId<MusicDef> id);
    /// A part swells through the last beat of a bar in which its danger was met, and so is whole on the next downbeat.
    void update(int danger, double seconds);
    void set_volume(double gain) { volume_ = gain; }

private:
    struct Fader {
        SoundBuffer buffer = SoundBuffer::none;
        double level = 0;
    };

    void stop();

    unsigned room_;
    MusicDef music_;
    std::uint64_t playing_ = 0; ///< A hash of the music and its instruments.
    std::vector<Fader> faders_; ///< One for each part.
    std::vector<Source> sources_;
    int danger_in_bar_ = 0; ///< The most since the last choice of parts.
    int danger_played_ = 0;
    bool in_last_beat_ = false;
    double volume_ = 1;
};

} // namespace kheper
