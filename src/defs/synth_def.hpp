// An instrument that is synthesised as it plays, so that its notes can be of any length, and can slide.
#pragma once

#include "core/enum_names.hpp"
#include "defs/fields.hpp"

namespace kheper {

struct SynthDef {
    static constexpr int most_unison = 7;

    NESTED_NAMED_ENUM(Wave, none, sine, triangle, saw, square, noise, string)

    Wave wave = Wave::none;
    int octave = 4;
    int unison = 1;
    double detune = 12;
    double spread = 0.7;
    double pulse = 0.5;
    double sub = 0;
    double noise = 0;

    double attack = 0.002;
    double decay = 0.3;
    double sustain = 1;
    double release = 0.05;
    double gate = 0.85;
    double slide = 0.06;
    double scoop = 0;

    struct Filter {
        NESTED_NAMED_ENUM(Kind, none, low, steep, band, high)

        Kind kind = Kind::none;
        double cutoff = 1000;
        double resonance = 0.7;
        double follow = 0.5;
        double envelope = 0;
        double attack = 0;
        double decay = 0.3;
        double accent = 1;
        double wobble = 0;
        double wobble_beats = 32;
    } filter;

    struct Vibrato {
        double depth = 0;
        double rate = 5.5;
        double delay = 0.2;
    } vibrato;

    struct Fm {
        double depth = 0;
        double ratio = 2;
        double decay = 1;
    } fm;

    struct Pluck {
        double ring = 2;
        double brightness = 0.6;
    } pluck;
};

void declare(Fields& fields, SynthDef& synth);

} // namespace kheper
