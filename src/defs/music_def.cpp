#include "defs/music_def.hpp"

#include "core/text.hpp"
#include "defs/sound_def.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr std::size_t most_music_parts = 16;
constexpr std::size_t most_bars = 32;
constexpr std::size_t most_steps_in_bar = 32;
constexpr double farthest_degree = 21;

void add_notes(Fields& f, MusicPart& part, std::size_t bar) {
    const std::vector<std::string_view> steps = split(part.bars[bar]);
    f.require(steps.size() <= most_steps_in_bar, "bars", "has a bar of more than 32 steps");
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const std::string_view word = steps[step];
        if (word == ".") {
            continue;
        }
        const bool soft = word.ends_with('?');
        const double degree = parse_number(word.substr(0, word.size() - (soft ? 1 : 0))).value_or(infinity);
        if (std::abs(degree) > farthest_degree || degree != std::floor(degree)) {
            f.require(false, "bars",
                      fmt::format("has {}, which is neither a dot nor a degree from -21 to 21", in_quotes(word)));
            return;
        }
        const double within = static_cast<double>(step) / static_cast<double>(steps.size());
        part.notes.push_back({static_cast<double>(bar) + within, static_cast<int>(degree), soft});
    }
}

void declare(Fields& f, MusicPart& part) {
    f.link("sound", part.sound, Need::required,
           "The sound that plays the part's notes. Degree 1 of the scale is the sound at its own pitch.");
    f.count("danger", part.danger, {0, 256, ""},
            "The part plays while at least this many enemies are after the player. With 0 it always plays.");
    f.number("pan", part.pan, {-1, 1, ""}, "Where the part is heard: -1 is left, 0 is the centre and 1 is right.");
    f.words("bars", part.bars,
            "The part's notes, as one text for each bar, split by spaces into equal steps. A step is a degree of the "
            "scale (`3`), a soft note (`3?`) or a dot for a rest.");
    f.require(!part.bars.empty() && part.bars.size() <= most_bars, "bars", "needs from 1 to 32 bars");
    for (std::size_t bar = 0; bar < part.bars.size(); ++bar) {
        add_notes(f, part, bar);
    }
}

} // namespace

int MusicDef::semitones_of(int degree) const {
    const int size = static_cast<int>(scale.size());
    const int place = ((degree - 1) % size + size) % size;
    return scale[place] + 12 * ((degree - 1 - place) / size);
}

void declare(Fields& fields, MusicDef& music) {
    fields.number("tempo", music.tempo, {60, 240, "beats/min"},
                  "The speed of the music. There are four beats to a bar.");
    fields.count("linger", music.linger, {1, 16, "bars"},
                 "How long a part takes to fade out once too few enemies are after the player.");
    fields.number("soft", music.soft, {0, 40, "dB"},
                  "How much quieter a soft note is than a normal one. A `?` after a note makes it soft.");
    fields.list(
        "scale", music.scale, "The notes of the scale in one octave, in order from degree 1.", [&](int& semitones) {
            fields.count("at", semitones, {0, 11, "semitones"}, "How far this note of the scale is above the root.");
        });
    fields.require(music.scale.size() >= 5, "scale", "needs at least 5 degrees");
    fields.named("parts", music.part_names, music.parts,
                 "The parts of the music, each under a name of your choice. A part is one instrument's looping line.",
                 [&](MusicPart& part) { declare(fields, part); });
    fields.require(!music.parts.empty() && music.parts.size() <= most_music_parts, "parts", "needs from 1 to 16 parts");
}

} // namespace kheper
