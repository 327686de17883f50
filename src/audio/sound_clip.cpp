#include "audio/sound_clip.hpp"

#include "audio/files/recorded_sound.hpp"
#include "audio/synth.hpp"

#include <utility>

namespace kheper {

SoundClip clip_of(const SoundDef& sound) {
    Waveform waveform = sound.file.exists() ? read_recorded_sound(sound) : synthesise(sound);
    SoundClip clip{.recipe = sound, .seconds = static_cast<double>(waveform.mid.size()) / sample_rate};
    clip.samples = std::make_shared<const Samples>(std::move(waveform.mid));
    if (!waveform.side.empty()) {
        clip.side = std::make_shared<const Samples>(std::move(waveform.side));
    }
    return clip;
}

} // namespace kheper
