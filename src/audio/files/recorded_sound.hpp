#pragma once

#include "audio/samples.hpp"
#include "defs/sound_def.hpp"

namespace kheper {

inline constexpr double longest_recorded_sound = 30; // s

/// Decodes the whole of the sound's file, mends its ends so that they cannot click, and makes it as loud as its
/// `level` says. Throws BadInput.
Waveform read_recorded_sound(const SoundDef& sound);

} // namespace kheper
