// A piece of music: parts that play through an order of sections, each heard while the danger and the style suit it.
#pragma once

#include "defs/audio_file.hpp"
#include "defs/bus_effects.hpp"
#include "defs/companions.hpp"
#include "defs/fields.hpp"
#include "defs/notation.hpp"
#include "defs/synth_def.hpp"

#include <string>
#include <vector>

namespace kheper {

/// What the music follows.
struct Intensity {
    static constexpr int most = 256;

    int danger = 0; ///< How many enemies are after a foe.
    int rank = 0;   ///< Of the style meter, from 1. 0 is below every rank.
};

/// Bars that go round.
struct MusicLine {
    std::vector<std::string> texts;
    std::vector<Bar> bars; ///< Derived from `texts`.
};

struct MusicPart {
    DefId<SoundDef> sound; ///< With none, `synth` plays.
    SynthDef synth;
    MusicLine line;
    std::string doubles;
    double transpose = 0;
    double swing = 0;
    bool is_drum = false;
    bool chokes = false;

    int danger = 0;
    int danger_to = Intensity::most;
    int rank = 0;

    double level = 0;
    double pan = 0;
    double drive = 0;
    double low_cut = 0;
    double high_cut = 0;
    double echo = 0;
    double reverb = 0.3;
    double duck = 0;
};

struct MusicSection {
    /// What one part does in it.
    struct Role {
        MusicLine line;
        Curve cutoff; ///< Octaves, by bar.
        Curve level;  ///< dB, by bar.
    };

    int bars = 8;
    double transpose = 0;
    std::string like;
    std::vector<Role> roles; ///< One for each part.
};

struct MusicDef {
    static constexpr std::string_view folder = "music";
    /// A file that gives this key plays in place of the recording that it would inherit.
    static constexpr Companions companions{audio_extensions, true, "parts"};

    std::string name;
    AudioFile file;
    double level = 0;
    double loop_from = 0;
    bool resumes = true;

    double tempo = 120;
    int beats = 4;
    int key = 2;            ///< Semitones above C.
    std::vector<int> scale; ///< Semitones above the root.
    int linger = 2;
    double soft = 8;
    double accent = 3;

    std::string kick;
    double pump = 0.6;
    struct Echo {
        double beats = 0.75;
        double feedback = 0.4;
        double high_cut = 3500;
    } echo;
    Reverb reverb;
    Compression compression;

    std::vector<std::string> part_names;
    std::vector<MusicPart> parts;
    std::vector<std::string> section_names;
    std::vector<MusicSection> sections;
    std::vector<std::string> order;
    int intro = 0;

    /// Above the root, which is degree 1. The scale goes on into the octaves above and below.
    [[nodiscard]] double semitones_of(const Note& note) const;
    /// The section's own, or else that of the section that it is like, or else the part's, or else that of the part
    /// that it doubles. `section` is null in a piece with no order.
    [[nodiscard]] const MusicLine& line_of(const MusicSection* section, std::size_t part) const;
    /// Null if there is none.
    [[nodiscard]] const MusicSection* section_named(std::string_view section) const;
};

/// From C, by semitones.
const std::vector<std::string>& note_names();

void declare(Fields& fields, MusicDef& music);

} // namespace kheper
