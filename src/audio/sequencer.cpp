#include "audio/sequencer.hpp"

#include "audio/synth.hpp"
#include "core/random.hpp"

#include <map>

namespace kheper {
namespace {

void mix_round(std::span<float> lap, std::size_t start, std::span<const float> note, double gain) {
    while (!note.empty()) {
        const std::size_t fits = std::min(note.size(), lap.size() - start);
        mix_into(lap.subspan(start), note.first(fits), gain);
        note = note.subspan(fits);
        start = 0;
    }
}

} // namespace

std::size_t samples_in_bar(const MusicDef& music) {
    return to_samples(MusicDef::beats_in_bar * 60 / music.tempo);
}

Samples sequence(const MusicDef& music, const MusicPart& part, const SoundDef& instrument) {
    constexpr double unevenness = 1.5; // dB, so that no two strokes are quite alike
    const std::size_t bar = samples_in_bar(music);
    Samples lap(bar * part.bars.size());
    std::map<int, Samples> tones;
    Random random;
    for (const MusicPart::Note& note : part.notes) {
        Samples& tone = tones[note.degree];
        if (tone.empty()) {
            tone = synthesise(instrument, music.semitones_of(note.degree));
        }
        const double quieter = (note.soft ? music.soft : 0) + random.between(0, unevenness);
        mix_round(lap, static_cast<std::size_t>(note.at * static_cast<double>(bar)), tone, gain_of_decibels(-quieter));
    }
    return lap;
}

} // namespace kheper
