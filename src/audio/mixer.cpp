#include "audio/mixer.hpp"

#include "audio/speakers.hpp"
#include "audio/synth.hpp"
#include "core/hash.hpp"
#include "core/parallel.hpp"

#include <cassert>

namespace kheper {

Mixer::Mixer(Output output)
    : mix_(std::make_shared<Mix>()), speakers_(output == Output::speakers ? std::make_unique<Speakers>(mix_) : nullptr),
      voices_(*mix_), band_(*mix_) {}

Mixer::~Mixer() = default;

void Mixer::set_volumes(const Volumes& volumes) {
    master_ = volumes.master * volumes.master;
    voices_.set_volume(volumes.effects * volumes.effects);
    band_.set_volume(volumes.music * volumes.music);
    mix_->publish();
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
        clip.samples = std::make_shared<const Samples>(synthesise(clip.recipe));
        clip.seconds = static_cast<double>(clip.samples->size()) / sample_rate;
    });
    mix_->set_reverb(soundscape.reverb);
    band_.play(defs, soundscape.music);
    mix_->publish();
    return clips;
}

void Mixer::update(const Vec3& ear, Aim aim, int danger, double seconds) {
    mix_->set_ears({ear, axes_of(aim), master_});
    voices_.update(ear, seconds);
    band_.update(danger, seconds);
    mix_->publish();
}

void Mixer::render(std::span<std::int16_t> pairs) const {
    assert(speakers_ == nullptr);
    mix_->render(pairs);
}

} // namespace kheper
