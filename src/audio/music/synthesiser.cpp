#include "audio/music/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace kheper {
namespace {

/// Two of the largest chords: one ringing out under the next.
constexpr std::size_t voices_in_synth = 12;
constexpr double middle_c = 261.6256; // Hz

} // namespace

Synthesiser::Synthesiser(const SynthDef& synth, int key)
    : voices_(voices_in_synth, SynthVoice(synth, middle_c * ratio_of_semitones(key + 12 * (synth.octave - 4)))) {}

void Synthesiser::strike(const PlayedNote& note) {
    const auto leap_from = [&](const SynthVoice& voice) {
        return voice.awaits_slide() ? std::abs(voice.semitones() - note.semitones) : infinity;
    };
    if (SynthVoice& nearest = *std::ranges::min_element(voices_, {}, leap_from);
        note.slides && nearest.awaits_slide()) {
        nearest.slide(note);
    } else {
        std::ranges::min_element(voices_, {}, &SynthVoice::worth)->strike(note);
    }
}

bool Synthesiser::play(double octaves, StereoBlock& block) {
    bool has_played = false;
    for (SynthVoice& voice : voices_) {
        if (voice.is_sounding()) {
            voice.play(octaves, block);
            has_played = true;
        }
    }
    return has_played;
}

void Synthesiser::hush() {
    std::ranges::for_each(voices_, &SynthVoice::hush);
}

} // namespace kheper
