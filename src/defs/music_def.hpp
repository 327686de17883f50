// A piece of music: parts that each go round their own bars, and are heard when the danger is great enough.
#pragma once

#include "defs/fields.hpp"

namespace kheper {

struct MusicPart {
    struct Note {
        double at = 0; ///< In bars.
        int degree = 1;
        bool soft = false;
    };

    DefId<SoundDef> sound;
    int danger = 0;
    double pan = 0;
    std::vector<std::string> bars;
    std::vector<Note> notes; ///< Derived from `bars`.
};

struct MusicDef {
    static constexpr std::string_view folder = "music";
    static constexpr int beats_in_bar = 4;

    std::string name;
    double tempo = 0;
    int linger = 2;
    double soft = 8;
    std::vector<int> scale; ///< Semitones above the root.
    std::vector<std::string> part_names;
    std::vector<MusicPart> parts;

    /// Degree 1 is the root. The scale goes on into the octaves above and below.
    [[nodiscard]] int semitones_of(int degree) const;
};

void declare(Fields& fields, MusicDef& music);

} // namespace kheper
