#pragma once

#include "audio/samples.hpp"
#include "defs/sound_def.hpp"

#include <memory>

namespace kheper {

/// A sound that is ready to play.
struct SoundClip {
    SoundDef recipe;
    std::shared_ptr<const Samples> samples{};
    std::shared_ptr<const Samples> side{}; ///< As in Waveform. Null for mono.
    double seconds = 0;
};

/// Synthesises it, or decodes its recording. Throws BadInput.
SoundClip clip_of(const SoundDef& sound);

} // namespace kheper
