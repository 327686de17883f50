#pragma once

#include "audio/samples.hpp"
#include "defs/music_def.hpp"

namespace kheper {

/// A whole number, so that parts of different lengths never drift apart.
std::size_t samples_in_bar(const MusicDef& music);

/// One lap of a part. Notes that ring past its end ring into its start, so it loops with no seam.
Samples sequence(const MusicDef& music, const MusicPart& part, const SoundDef& instrument);

} // namespace kheper
