// The reverb: miniaudio's Freeverb, tuned so that a definition's numbers hold.
#pragma once

#include "audio/block.hpp"
#include "audio/treble_shelf.hpp"
#include "defs/bus_effects.hpp"

#include <verblib.h>

namespace kheper {

class Reverberator {
public:
    Reverberator();

    /// Adds the answer to `buses.room` to both ears. What is ringing when `reverb` changes rings on.
    void answer(const Reverb& reverb, Buses& buses);

private:
    void tune(const Reverb& reverb);

    verblib freeverb_{};
    TrebleShelf walls_;
    Reverb reverb_;
    float gain_ = 0;
    float treble_ = 0; ///< dB
};

} // namespace kheper
