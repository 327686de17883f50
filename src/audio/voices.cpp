#include "audio/voices.hpp"

#include "audio/samples.hpp"

namespace kheper {
namespace {

constexpr double voice_fade_half_life = 0.02; // s
constexpr double inaudible_fade = 0.001;
constexpr double loudness_variety = 1.5; // dB
/// A device plays some way behind the frames that count a voice's age.
constexpr double device_lag = 0.1; // s

} // namespace

void Voices::play(const SoundClip& clip, Emission emission) {
    // Ten pellets that land together are one sound, not one ten times as loud.
    const double strength = strength_at_ear(clip, emission);
    const auto covers_it = [&](const Voice& voice) {
        return voice.clip == &clip && voice.wanted && voice.age < clip.recipe.gap &&
               strength_at_ear(clip, voice.emission) * gain_of_decibels(2 * loudness_variety) >= strength;
    };
    if (std::ranges::none_of(voices_, covers_it)) {
        emission.pitch *= ratio_of_semitones(random_.between(-clip.recipe.vary, clip.recipe.vary));
        emission.gain *= gain_of_decibels(-random_.between(0, loudness_variety));
        begin(clip, emission, std::nullopt);
    }
}

void Voices::sustain(const SoundClip& clip, std::uint64_t owner, const Emission& emission) {
    const auto playing =
        std::ranges::find_if(voices_, [&](const Voice& voice) { return voice.clip == &clip && voice.owner == owner; });
    if (playing != voices_.end()) {
        playing->emission = emission;
        playing->wanted = true;
    } else if (emission.gain > 0) {
        begin(clip, emission, owner);
    }
}

void Voices::cut() {
    for (Voice& voice : voices_) {
        voice.wanted = voice.wanted && voice.emission.outlasts_cut;
    }
}

void Voices::update(const Vec3& ear, double seconds) {
    ear_ = ear;
    const double gap_left = std::exp2(-seconds / voice_fade_half_life);
    for (Voice& voice : voices_) {
        if (voice.clip == nullptr) {
            continue;
        }
        const bool has_faded = !voice.wanted && voice.fade < inaudible_fade;
        const bool has_ended = !voice.owner && voice.age > voice.clip->seconds / voice.emission.pitch + device_lag;
        if (has_faded || has_ended) {
            release(voice);
            continue;
        }
        voice.age += seconds;
        voice.fade = std::lerp(voice.wanted ? 1.0 : 0.0, voice.fade, gap_left);
        voice.wanted = voice.wanted && !voice.owner;
        apply(voice);
    }
}

double Voices::strength_at_ear(const SoundClip& clip, const Emission& emission) const {
    const double away = emission.position ? distance(*emission.position, ear_) : 0;
    return emission.gain * clip.recipe.reach / std::max(away, clip.recipe.reach);
}

double Voices::worth_of(const SoundClip& clip, const Emission& emission) const {
    return clip.recipe.importance * gain_of_decibels(clip.recipe.level) * strength_at_ear(clip, emission);
}

double Voices::worth_of(const Voice& voice) const {
    if (voice.clip == nullptr) {
        return -1;
    }
    // A one-shot is mostly its start, so a tail is cheap to lose.
    const double left = voice.owner ? 1 : std::max(1 - voice.age * voice.emission.pitch / voice.clip->seconds, 0.0);
    return worth_of(*voice.clip, voice.emission) * left * left;
}

void Voices::begin(const SoundClip& clip, const Emission& emission, std::optional<std::uint64_t> owner) {
    Voice& voice = *std::ranges::min_element(voices_, {}, [&](const Voice& each) { return worth_of(each); });
    if (worth_of(voice) >= worth_of(clip, emission)) {
        return;
    }
    release(voice);
    Channel& channel = mix_.start(clip.samples, owner ? Playback::loop : Playback::once, clip.side);
    voice = {.channel = &channel, .clip = &clip, .emission = emission, .owner = owner, .fade = owner ? 0.0 : 1.0};
    apply(voice);
    // The next `update` may be far off, as when a menu's answer is followed by loading.
    mix_.publish();
}

void Voices::release(Voice& voice) {
    if (voice.channel != nullptr) {
        mix_.stop(*voice.channel);
    }
    voice = {};
}

void Voices::apply(const Voice& voice) const {
    const Emission& emission = voice.emission;
    voice.channel->staging = {.position = emission.position,
                              .reach = voice.clip->recipe.reach,
                              .reverb = voice.clip->recipe.reverb,
                              .gain = std::min(emission.gain, 1.0) * voice.fade * volume_,
                              .pitch = emission.pitch};
}

} // namespace kheper
