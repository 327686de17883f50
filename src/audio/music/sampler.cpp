#include "audio/music/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>

namespace kheper {
namespace {

/// The share of a choked note that is left after each block: 40 dB down in 30 ms.
constexpr float choke_share = 0.77F;
constexpr float faintest_sampled_note = 1e-4F;

/// A cubic through four samples, since a straight line would dull a transposed note and add hiss to it.
Block resampled_block(std::span<const float> samples, double position, double speed, bool loops) {
    Block block{};
    const std::size_t size = samples.size();
    if (const auto first = static_cast<std::size_t>(position); speed == 1 && first + block_length <= size) {
        std::ranges::copy(samples.subspan(first, block_length), block.begin());
        return block;
    }
    const auto at = [&](std::size_t index) {
        if (index < size) [[likely]] {
            return samples[index];
        }
        return loops ? samples[index % size] : 0;
    };
    for (float& sample : block) {
        const auto index = static_cast<std::size_t>(position);
        const auto share = static_cast<float>(position - static_cast<double>(index));
        const float before = at(index > 0 ? index - 1 : size - 1);
        const float here = at(index);
        const float next = at(index + 1);
        const float after = at(index + 2);
        const float cubic = 3 * (here - next) + after - before;
        const float square = 2 * before - 5 * here + 4 * next - after;
        sample = here + share / 2 * (next - before + share * (square + share * cubic));
        position += speed;
    }
    return block;
}

} // namespace

void Sampler::strike(const PlayedNote& note) {
    const auto staleness = [](const Voice& voice) {
        return voice.gain == 0 ? std::numeric_limits<double>::max() : voice.age * voice.speed;
    };
    *std::ranges::max_element(voices_, {}, staleness) = {
        .speed = ratio_of_semitones(note.semitones), .held = note.held, .gain = static_cast<float>(note.gain)};
}

bool Sampler::play(double /*octaves*/, StereoBlock& block) {
    bool has_played = false;
    for (Voice& voice : voices_) {
        if (voice.gain > 0) {
            play(voice, block);
            has_played = true;
        }
    }
    return has_played;
}

void Sampler::play(Voice& voice, StereoBlock& block) const {
    const bool loops = clip_.recipe.loop > 0;
    // A loop starts anywhere in its wave.
    const float from = loops && voice.age == 0 ? 0 : voice.gain;
    voice.gain *= chokes_ && voice.age >= voice.held ? choke_share : 1;
    const Block mid = resampled_block(*clip_.samples, voice.position, voice.speed, loops);
    add_ramped(block.left, mid, from, voice.gain);
    add_ramped(block.right, mid, from, voice.gain);
    if (clip_.side) {
        const Block side = resampled_block(*clip_.side, voice.position, voice.speed, loops);
        add_ramped(block.left, side, from, voice.gain);
        add_ramped(block.right, side, -from, -voice.gain);
    }
    const auto size = static_cast<double>(clip_.samples->size());
    voice.age += block_seconds;
    voice.position += voice.speed * block_length;
    voice.position = loops ? std::fmod(voice.position, size) : voice.position;
    if (voice.position >= size || voice.gain < faintest_sampled_note) {
        voice = {};
    }
}

} // namespace kheper
