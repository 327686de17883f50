#include "audio/mixer.hpp"

#include "audio/speakers.hpp"
#include "core/hash.hpp"
#include "core/parallel.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace kheper {

Mixer::Mixer(Output output)
    : mix_(std::make_shared<Mix>()), speakers_(output == Output::speakers ? std::make_unique<Speakers>(mix_) : nullptr),
      voices_(*mix_), music_(mix_->music()) {}

Mixer::~Mixer() = default;

void Mixer::set_volumes(const Volumes& volumes) {
    master_ = volumes.master * volumes.master;
    voices_.set_volume(volumes.effects * volumes.effects);
    mix_->music().volume = volumes.music * volumes.music;
    mix_->publish();
}

std::vector<const SoundClip*> Mixer::prepare(const Defs& defs, const SoundscapeDef& soundscape) {
    const std::vector<SoundDef>& recipes = defs.table<SoundDef>().defs;
    std::vector<const SoundClip*> clips;
    std::vector<std::pair<const SoundDef*, SoundClip*>> unheard;
    for (const SoundDef& recipe : recipes) {
        SoundClip& clip = clips_[hash_of_all(recipe)];
        clips.push_back(&clip);
        if (!clip.samples) {
            unheard.emplace_back(&recipe, &clip);
        }
    }
    std::vector<Result<void>> results(unheard.size());
    in_parallel(static_cast<int>(unheard.size()), core_count(), [&](int job, int /*worker*/) {
        results[job] = catching([&] { *unheard[job].second = clip_of(*unheard[job].first); });
    });
    std::ranges::for_each(results, or_throw<void>);
    mix_->set_reverb(soundscape.reverb);
    mix_->set_compression(soundscape.compression);
    mix_->publish();
    return clips;
}

std::shared_ptr<const Score> Mixer::score_of(const Defs& defs, DefId<MusicDef> id,
                                             std::span<const SoundClip* const> clips) {
    if (!id) {
        return nullptr;
    }
    Hasher hasher;
    hasher.add(defs[id]);
    std::vector<SoundClip> sounds;
    for (const MusicPart& part : defs[id].parts) {
        hasher.add(sounds.emplace_back(part.sound ? *clips[part.sound.index] : SoundClip{}).recipe);
    }
    std::weak_ptr<const Score>& known = scores_[hasher.digest()];
    std::shared_ptr<const Score> score = known.lock();
    if (!score) {
        score = std::make_shared<const Score>(defs[id], std::move(sounds));
        known = score;
    }
    return score;
}

void Mixer::update(const Vec3& ear, Aim aim, const Intensity& intensity, double seconds) {
    mix_->set_ears({ear, axes_of(aim), master_});
    voices_.update(ear, seconds);
    mix_->music().intensity = intensity;
    mix_->publish();
}

void Mixer::render(std::span<std::int16_t> pairs) const {
    assert(speakers_ == nullptr);
    mix_->render(pairs);
}

} // namespace kheper
