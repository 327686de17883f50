#include "audio/mixer.hpp"

#include "audio/synth.hpp"
#include "core/hash.hpp"
#include "core/parallel.hpp"

namespace kheper {

void Mixer::set_volumes(const Volumes& volumes) {
    master_ = volumes.master * volumes.master;
    voices_.set_volume(volumes.effects * volumes.effects);
    band_.set_volume(volumes.music * volumes.music);
}

std::vector<const Clip*> Mixer::prepare(const Defs& defs, const SoundscapeDef& soundscape) {
    std::vector<const Clip*> clips;
    std::vector<Clip*> unheard;
    for (const SoundDef& recipe : defs.table<SoundDef>().defs) {
        const auto [entry, is_new] = clips_.try_emplace(hash_of_all(recipe), Clip{recipe});
        clips.push_back(&entry->second);
        if (is_new) {
            unheard.push_back(&entry->second);
        }
    }
    in_parallel(static_cast<int>(unheard.size()), core_count(), [&](int job, int /*worker*/) {
        Clip& clip = *unheard[job];
        const Samples samples = synthesise(clip.recipe);
        clip.buffer = upload_sound(samples);
        clip.seconds = static_cast<double>(samples.size()) / sample_rate;
    });
    device_.set_reverb(soundscape.reverb);
    band_.play(defs, soundscape.music);
    return clips;
}

void Mixer::update(const Vec3& ear, Aim aim, int danger, double seconds) {
    device_.set_listener(ear, aim, master_);
    voices_.update(ear, seconds);
    band_.update(danger, seconds);
}

} // namespace kheper
