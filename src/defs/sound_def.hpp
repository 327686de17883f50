// A recipe for a sound: layers of tone and noise, each with a glide, a filter and an envelope.
// Times here are seconds, not ticks, since a click is shorter than a tick.
#pragma once

#include "core/enum_names.hpp"
#include "defs/audio_file.hpp"
#include "defs/companions.hpp"
#include "defs/fields.hpp"

#include <cstdint>

namespace kheper {

struct SoundLayer {
    NESTED_NAMED_ENUM(Wave, sine, saw, square, noise)
    NESTED_NAMED_ENUM(Filter, none, low, band, high)

    /// A frequency that goes from one value to another. `to` is zero for one that stays.
    struct Sweep {
        double from = 440;
        double to = 0;
    };

    /// Something that swings to and fro.
    struct Wobble {
        double rate = 0;
        double depth = 0;
    };

    Wave wave = Wave::sine;
    double level = 0;
    Sweep pitch;
    Filter filter = Filter::none;
    Sweep cutoff;
    double resonance = 0.7;
    double glide = 0;
    Wobble warble;
    Wobble flutter;
    double drive = 0;
    double width = 0;

    struct Envelope {
        double attack = 0.001;
        double hold = 0;
        double decay = 0.1;

        [[nodiscard]] double length() const { return attack + hold + decay; }
    } envelope;

    double delay = 0;

    struct Repeat {
        int times = 1;
        double every = 0;
        double rise = 0;
        double fade = 0;
    } repeat;
};

struct SoundDef {
    static constexpr std::string_view folder = "sounds";
    /// A file that gives this key plays in place of the recording that it would inherit.
    static constexpr Companions companions{audio_extensions, true, "layers"};

    std::string name;
    AudioFile file;
    std::string caption;
    double level = -18;
    double reach = 300;
    double importance = 1;
    double reverb = 0.5;
    double vary = 0.7;
    double gap = 0.03;
    double drive = 0;
    double loop = 0;
    std::vector<SoundLayer> layers;
};

void declare(Fields& fields, SoundDef& sound);

} // namespace kheper
