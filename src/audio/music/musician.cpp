#include "audio/music/musician.hpp"

#include "audio/music/sampler.hpp"
#include "audio/music/synthesiser.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kheper {
namespace {

constexpr double stroke_unevenness = 1; // dB, so that no two strokes are quite alike
constexpr double loudest_swell = 24;    // dB
/// How long a part's filters go on after its last note, to ring out.
constexpr int blocks_of_ringing = 30;

std::unique_ptr<Instrument> instrument_for(const Score& score, std::size_t index) {
    const MusicPart& part = score.music.parts[index];
    if (part.sound) {
        return std::make_unique<Sampler>(score.clips[index], part.chokes);
    }
    return std::make_unique<Synthesiser>(part.synth, score.music.key);
}

double automation_at(const Curve& curve, double bars) {
    return curve.points.empty() ? 0 : curve.at(bars);
}

} // namespace

Musician::Musician(const Score& score, std::size_t part)
    : score_(&score), part_(&score.music.parts[part]), index_(part), instrument_(instrument_for(score, part)),
      silent_blocks_(blocks_of_ringing) {}

void Musician::begin_bar(const MusicTime& time, const Intensity& intensity, bool is_first) {
    line_ = &score_->music.line_of(time.section, index_);
    next_note_ = 0;
    const bool is_too_dangerous = std::min(intensity.danger, Intensity::most) > part_->danger_to;
    is_wanted_ = intensity.danger >= part_->danger && intensity.rank >= part_->rank && !is_too_dangerous;
    // One that was crowded out comes back only as fast as those that took its place leave.
    is_crowded_out_ = is_too_dangerous || (is_crowded_out_ && fader_ < 1 && is_wanted_ && !is_first);
    if (is_wanted_ && fader_ == 0) {
        strike_held_notes(time);
        fader_ = is_crowded_out_ ? 0 : 1;
    }
}

double Musician::strike_notes(const MusicTime& time) {
    if (!is_wanted_ && fader_ == 0) {
        return 0;
    }
    const std::span notes = notes_in(time.bar);
    const std::size_t first = next_note_;
    const double blocks = score_->blocks_in_bar();
    for (; next_note_ < notes.size() && swung(notes[next_note_].at) * blocks < time.block + 0.5; ++next_note_) {
        strike(notes[next_note_], time, 0);
    }
    return next_note_ > first ? fader_ : 0;
}

void Musician::play(const MusicTime& time, double ducking, MusicBuses& buses) {
    move_fader();
    const double bars = time.bar + static_cast<double>(time.block) / score_->blocks_in_bar();
    const SynthDef::Filter& filter = part_->synth.filter;
    double octaves = 0;
    double decibels = -part_->duck * ducking;
    if (filter.wobble != 0) {
        octaves =
            filter.wobble * (1 - std::cos(2 * std::numbers::pi * bars * score_->music.beats / filter.wobble_beats)) / 2;
    }
    if (time.section != nullptr) {
        octaves += automation_at(time.section->roles[index_].cutoff, bars);
        decibels += std::min(automation_at(time.section->roles[index_].level, bars), loudest_swell);
    }
    heard_ = {};
    silent_blocks_ = instrument_->play(octaves, heard_) ? 0 : std::min(silent_blocks_ + 1, blocks_of_ringing);
    if (silent_blocks_ < blocks_of_ringing) {
        strip_.run(heard_, *part_, fader_ * fader_ * gain_of_decibels(decibels), buses);
    } else {
        strip_.reset();
    }
}

std::span<const Note> Musician::notes_in(int bar) const {
    if (line_->bars.empty()) {
        return {};
    }
    return line_->bars[static_cast<std::size_t>(bar) % line_->bars.size()];
}

double Musician::swung(double bars) const {
    const double eighths = bars * 2 * score_->music.beats;
    const double within = eighths - std::floor(eighths);
    return bars + part_->swing * std::min(within, 1 - within) / (2 * score_->music.beats);
}

void Musician::strike(const Note& note, const MusicTime& time, double late) {
    const MusicDef& music = score_->music;
    // One that a slide will leave is held a little past that moment, so that it is still there to be taken.
    const double gate = note.is_left ? 1.25 : part_->synth.gate;
    double end = swung(note.at + note.length - note.step * (1 - gate)) - late;
    double semitones = music.semitones_of(note) + part_->transpose;
    if (time.section != nullptr) {
        end = std::min<double>(end, time.section->bars - time.bar + (late > 0 ? note.at : 0));
        semitones += part_->is_drum ? 0 : time.section->transpose;
    }
    Random random{hash_of_all(index_, time.bar, time.block, note.degree)};
    const double decibels = (note.is_accented ? music.accent : 0) - (note.is_soft ? music.soft : 0);
    instrument_->strike({.semitones = semitones,
                         .gain = gain_of_decibels(decibels - random.between(0, stroke_unevenness)),
                         .held = (end - swung(note.at)) * score_->bar_seconds(),
                         .is_accented = note.is_accented,
                         .slides = note.slides,
                         .is_left = note.is_left,
                         .seed = random.next()});
}

/// So that a long note that began before its part came in is not missed. A sound cannot start in its middle.
void Musician::strike_held_notes(const MusicTime& time) {
    const int farthest = part_->sound ? 0 : std::min(time.bar, static_cast<int>(line_->bars.size()));
    for (int back = 1; back <= farthest; ++back) {
        for (const Note& note : notes_in(time.bar - back)) {
            if (note.at + note.length - note.step / 2 > back) {
                strike(note, time, back - note.at);
            }
        }
    }
}

void Musician::move_fader() {
    const double slowly = 1.0 / (score_->music.linger * score_->blocks_in_bar());
    const double in_a_beat = static_cast<double>(score_->music.beats) / score_->blocks_in_bar();
    if (is_wanted_) {
        fader_ = move_toward(fader_, 1.0, is_crowded_out_ ? slowly : 4 * in_a_beat);
    } else if (fader_ > 0) {
        fader_ = move_toward(fader_, 0.0, is_crowded_out_ ? in_a_beat : slowly);
        if (fader_ == 0) {
            instrument_->hush();
        }
    }
}

} // namespace kheper
