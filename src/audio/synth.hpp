#pragma once

#include "audio/samples.hpp"
#include "defs/sound_def.hpp"

namespace kheper {

/// The same every time, free of DC, and exactly as loud as its `level` says.
Samples synthesise(const SoundDef& sound, int semitones = 0);

} // namespace kheper
