#include "defs/synth_def.hpp"

namespace kheper {
namespace {

constexpr Range note_time{0.002, 16, "s"};

void declare_oscillators(Fields& f, SynthDef& synth) {
    f.choice("wave", synth.wave, "The waveform of the notes. A `string` is plucked, and dies away by itself.");
    f.count("octave", synth.octave, {0, 8, ""},
            "The octave of degree 1. Middle C begins octave 4, and a bass is in 1 or 2.");
    f.count("unison", synth.unison, {1, SynthDef::most_unison, ""},
            "How many detuned copies of the wave play each note. A `string` has at most 2.");
    f.number("detune", synth.detune, {0, 100, "cents"}, "How far the outermost copies are from the note's pitch.");
    f.number("spread", synth.spread, ranges::share, "How far apart the copies are, from left to right.");
    f.number("pulse", synth.pulse, {0.05, 0.5, ""},
             "The share of each cycle for which a `square` is high. Less is thinner, like a reed.");
    f.number("sub", synth.sub, {0, 2, ""}, "The strength of a sine an octave below the note, which is not filtered.");
    f.number("noise", synth.noise, {0, 2, ""}, "The strength of noise that is added before the filter, for breath.");
}

void declare_articulation(Fields& f, SynthDef& synth) {
    f.number("attack", synth.attack, note_time, "The time that a note takes to swell to full loudness.");
    f.number("decay", synth.decay, note_time,
             "The time that a note takes to fall nine tenths of the way to `sustain`.");
    f.number("sustain", synth.sustain, ranges::share, "The share of its strength that a note keeps while it is held.");
    f.number("release", synth.release, note_time, "The time that a note takes to fall by 40 dB once it ends.");
    f.number("gate", synth.gate, {0.05, 1, ""},
             "The share of its last step for which a note is held. Less is crisper.");
    f.number("slide", synth.slide, note_time, "The time that a slide or a scoop takes to go nine tenths of its way.");
    f.number("scoop", synth.scoop, {-48, 48, "semitones"},
             "How far from its pitch each note starts. A negative value bends up into the note.");
}

void declare(Fields& f, SynthDef::Filter& filter) {
    constexpr Range octaves{-8, 8, "octaves"};
    f.choice("kind", filter.kind,
             "`low`, `band` and `high` pass what is below, near and above the cutoff. `steep` is `low` at twice the "
             "slope, as for an acid bass.");
    f.number("cutoff", filter.cutoff, {20, 16000, "Hz"}, "The cutoff frequency at rest, for degree 1.");
    f.number("resonance", filter.resonance, {0.3, 20, "Q"}, "How much the filter rings at its cutoff frequency.");
    f.number("follow", filter.follow, ranges::share,
             "How far the cutoff follows the note's pitch. With 1 it keeps step.");
    f.number("envelope", filter.envelope, octaves, "How far each note opens the filter before it falls back.");
    f.number("attack", filter.attack, {0, 16, "s"}, "The time that a note takes to open the filter.");
    f.number("decay", filter.decay, note_time, "The time that the filter takes to fall nine tenths of the way back.");
    f.number("accent", filter.accent, octaves, "How much farther an accented note opens the filter.");
    f.number("wobble", filter.wobble, octaves, "How far the cutoff rises and falls back, in time with the music.");
    f.number("wobble_beats", filter.wobble_beats, {0.125, 256, "beats"},
             "The length of one rise and fall of `wobble`, which starts again with each section.");
}

} // namespace

void declare(Fields& fields, SynthDef& synth) {
    declare_oscillators(fields, synth);
    declare_articulation(fields, synth);
    fields.group("filter", "The filter that each note goes through.", [&] { declare(fields, synth.filter); });
    fields.group("vibrato", "A wavering of the pitch of long notes.", [&] {
        fields.number("depth", synth.vibrato.depth, {0, 200, "cents"}, "How far the vibrato moves the pitch each way.");
        fields.number("rate", synth.vibrato.rate, {0.1, 20, "Hz"}, "How fast the vibrato moves the pitch.");
        fields.number("delay", synth.vibrato.delay, {0, 8, "s"},
                      "The time before the vibrato begins. It takes as long again to reach its depth.");
    });
    fields.group("fm", "Frequency modulation of a `sine`, for bells, keys and growls.", [&] {
        fields.number("depth", synth.fm.depth, {0, 12, "radians"}, "How bright the modulation makes a note at first.");
        fields.number("ratio", synth.fm.ratio, {0.25, 16, ""},
                      "The modulator's frequency over the note's. A whole number is sweet, and 3.5 is a bell.");
        fields.number("decay", synth.fm.decay, note_time, "The time that the modulation takes to fall to a tenth.");
    });
    fields.group("pluck", "How a `string` sounds.", [&] {
        fields.number("ring", synth.pluck.ring, {0.05, 16, "s"}, "The time that a held string takes to fall by 60 dB.");
        fields.number("brightness", synth.pluck.brightness, ranges::share,
                      "How hard the string is: 0 is gut under a finger, and 1 is wire under a pick.");
    });
}

} // namespace kheper
