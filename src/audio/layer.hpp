// One layer of a recipe: an oscillator, then a filter, then an envelope, then drive.
#pragma once

#include "audio/samples.hpp"
#include "core/random.hpp"
#include "defs/sound_def.hpp"

namespace kheper {

/// Starts and ends in silence. `ratio` is a factor on its pitch, warble and cutoff.
Samples strike_layer(const SoundLayer& layer, double ratio, Random& random);

/// Its end runs exactly into its start: each rate is rounded to whole cycles, and the filter has been round once.
Samples loop_layer(const SoundLayer& layer, double ratio, double seconds, Random& random);

} // namespace kheper
