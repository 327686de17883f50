#pragma once

#include "audio/samples.hpp"
#include "defs/sound_def.hpp"

namespace kheper {

/// The same every time, free of DC, and exactly as loud as its `level` says.
Waveform synthesise(const SoundDef& sound);

} // namespace kheper
