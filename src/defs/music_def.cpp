#include "defs/music_def.hpp"

#include "core/suggestions.hpp"
#include "defs/sound_def.hpp"

#include <algorithm>
#include <utility>

namespace kheper {
namespace {

constexpr std::size_t most_music_parts = 24;

void declare_line(Fields& f, Fields::Key key, MusicLine& line, Fields::Help help) {
    f.words(key, line.texts, help);
    std::expected<std::vector<Bar>, std::string> bars = read_bars(line.texts);
    f.require(bars.has_value(), key, bars ? "" : bars.error());
    line.bars = std::move(bars).value_or(std::vector<Bar>());
}

void require_among(Fields& f, Fields::Key key, std::string_view what, const std::string& name, Fields::Names names) {
    if (std::ranges::count(names, name) == 0) {
        f.require(false, key, "has an " + unknown_name(what, name, names));
    }
}

void declare_notes(Fields& f, MusicPart& part, Fields::Names part_names) {
    f.link("sound", part.sound, Need::optional,
           "The sound that plays the part's notes, with degree 1 at its own pitch. With none, `synth` plays them.");
    f.group("synth", "The instrument of a part that has no `sound`.", [&] { declare(f, part.synth); });
    f.require(part.sound || part.synth.wave != SynthDef::Wave::none, "sound",
              "is needed, unless there is a 'synth.wave'");
    declare_line(f, "bars", part.line,
                 "The part's notes in any section that gives it no others: one text for each bar, split by spaces into "
                 "equal steps. A step is a degree of the scale, a dot for a rest or a dash for a tie.");
    f.text("doubles", part.doubles, "Another part, whose notes this one plays wherever it has none of its own.");
    if (!part.doubles.empty()) {
        require_among(f, "doubles", "part", part.doubles, part_names);
    }
    f.number("transpose", part.transpose, {-48, 48, "semitones"}, "How much higher all of the part's notes are.");
    f.number("swing", part.swing, {0, 0.5, ""}, "How late every second sixteenth is, as a share of a sixteenth.");
    f.flag("drum", part.is_drum, "Whether the part keeps its pitch in a section that is transposed.");
    f.flag("choke", part.chokes, "Whether the part's `sound` stops when its note ends. Otherwise it rings on.");
}

void declare_entrance(Fields& f, MusicPart& part) {
    constexpr Range some{0, Intensity::most, ""};
    f.count("danger", part.danger, some, "The part plays only while at least this many enemies are after the player.");
    f.count("danger_to", part.danger_to, some,
            "The part plays only while at most this many enemies are after the player. With 0 it is for calm alone.");
    f.require(part.danger <= part.danger_to, "danger_to", "must be at least 'danger'");
    f.count("rank", part.rank, some,
            "The part plays only while the style meter is at this rank or higher, counting the lowest as 1.");
}

void declare_strip(Fields& f, MusicPart& part) {
    constexpr Range cut{0, 16000, "Hz"};
    f.number("level", part.level, {-60, 24, "dB"}, "How much louder the part is than its instrument.");
    f.number("pan", part.pan, {-1, 1, ""}, "Where the part is heard: -1 is left, 0 is the centre and 1 is right.");
    f.number("drive", part.drive, {0, 40, ""},
             "How much the part is distorted: 1 is warm, 4 is rough and 20 is a wall. With 0 it is clean.");
    f.number("low_cut", part.low_cut, cut, "What is below this frequency is taken out, after `drive`.");
    f.number("high_cut", part.high_cut, cut,
             "What is above this frequency is taken out, after `drive`. With 0 nothing is.");
    f.number("echo", part.echo, ranges::share, "The share of the part that is sent to the piece's echo.");
    f.number("reverb", part.reverb, ranges::share, "The share of the part that is sent to the piece's reverb.");
    f.number("duck", part.duck, {0, 40, "dB"}, "How far the part dips at each note of the part that `kick` names.");
}

void declare_section(Fields& f, MusicSection& section, const MusicDef& music) {
    f.count("bars", section.bars, {1, 64, "bars"}, "The section's length. A part with fewer bars goes round again.");
    f.number("transpose", section.transpose, {-24, 24, "semitones"},
             "How much higher the section is played, by every part that is not a `drum`.");
    f.text("like", section.like, "Another section, whose `notes` serve for each part that has none in this one.");
    if (!section.like.empty()) {
        require_among(f, "like", "section", section.like, music.section_names);
    }
    section.roles.resize(music.part_names.size());
    const auto for_each_part = [&](Fields::Key key, Fields::Help help, const auto& each) {
        f.group(key, help, [&] {
            for (std::size_t part = 0; part < section.roles.size(); ++part) {
                each(music.part_names[part], section.roles[part]);
            }
        });
    };
    for_each_part("notes", "What the parts play in this section, each under its name.",
                  [&](Fields::Key part, MusicSection::Role& role) {
                      declare_line(f, part, role.line, "The part's bars in this section. `[\".\"]` is silence.");
                  });
    for_each_part("cutoff", "Sweeps of the parts' filters through this section, each under its part's name.",
                  [&](Fields::Key part, MusicSection::Role& role) {
                      f.curve(part, role.cutoff, {-64, 64, ""},
                              "How far the synth's filter is opened. Each point is [bars into the section, octaves].");
                  });
    for_each_part("level", "Swells and fades through this section, each under its part's name.",
                  [&](Fields::Key part, MusicSection::Role& role) {
                      f.curve(part, role.level, {-64, 64, ""},
                              "How much louder the part is, up to 24 dB. Each point is [bars into the section, dB].");
                  });
}

void declare_time_and_pitch(Fields& f, MusicDef& music) {
    f.number("tempo", music.tempo, {60, 240, "beats/min"}, "The speed of the music.");
    f.count("beats", music.beats, {2, 12, ""}, "The number of beats in a bar.");
    f.pick("key", music.key, note_names(), Need::optional,
           "The note that a synth plays for degree 1. It is D unless given.");
    f.list("scale", music.scale, "The notes of the scale in one octave, in order from degree 1.", [&](int& semitones) {
        f.count("at", semitones, {0, 11, "semitones"}, "How far this note of the scale is above the root.");
    });
    f.require(music.file.exists() || music.scale.size() >= 5, "scale", "needs at least 5 degrees");
    f.count("linger", music.linger, {1, 16, "bars"},
            "How long a part takes to fade out once the danger or the rank is too low for it.");
    f.number("soft", music.soft, {0, 40, "dB"}, "How much quieter a `?` after a note makes it.");
    f.number("accent", music.accent, {0, 12, "dB"}, "How much louder a `!` after a note makes it.");
}

void declare_effects(Fields& f, MusicDef& music) {
    f.text("kick", music.kick, "The name of the part whose notes make the others `duck`.");
    if (!music.kick.empty()) {
        require_among(f, "kick", "part", music.kick, music.part_names);
    }
    f.number("pump", music.pump, {0.1, 4, "beats"}, "The time that a part takes to come back up after it ducks.");
    f.group("echo", "The piece's echo, which goes from left to right in time with the music.", [&] {
        f.number("beats", music.echo.beats, {0.125, 4, "beats"}, "The time from one echo to the next.");
        f.number("feedback", music.echo.feedback, {0, 0.9, ""}, "The share of each echo that is left in the next.");
        f.number("high_cut", music.echo.high_cut, {500, 16000, "Hz"}, "Each echo loses what is above this frequency.");
    });
    f.group("reverb", "The piece's own reverb, which is the same in every level.", [&] { declare(f, music.reverb); });
    f.group("compressor", "The compressor that the whole piece goes through.", [&] { declare(f, music.compression); });
}

void declare_form(Fields& f, MusicDef& music) {
    f.named("sections", music.section_names, music.sections,
            "The stretches that the piece is made of, each under a name of your choice.",
            [&](MusicSection& section) { declare_section(f, section, music); });
    f.words("order", music.order,
            "The names of the sections, as they are played. With none, each part goes round its own `bars`.");
    for (const std::string& section : music.order) {
        require_among(f, "order", "section", section, music.section_names);
    }
    f.count("intro", music.intro, {0, 255, ""},
            "How many of the first sections in `order` are left out when it loops.");
    f.require(music.intro == 0 || music.intro < std::ssize(music.order), "intro", "must leave some of 'order' to loop");
}

const MusicLine& own_line_of(const MusicDef& music, const MusicSection* section, std::size_t part) {
    // Counted, since sections may be like each other in a circle.
    for (std::size_t tries = 0; section != nullptr && tries < music.sections.size(); ++tries) {
        if (!section->roles[part].line.bars.empty()) {
            return section->roles[part].line;
        }
        section = music.section_named(section->like);
    }
    return music.parts[part].line;
}

} // namespace

double MusicDef::semitones_of(const Note& note) const {
    const int size = static_cast<int>(scale.size());
    const int place = ((note.degree - 1) % size + size) % size;
    const int octaves = (note.degree - 1 - place) / size;
    return scale[place] + 12 * octaves + note.shift;
}

const MusicLine& MusicDef::line_of(const MusicSection* section, std::size_t part) const {
    const MusicLine& own = own_line_of(*this, section, part);
    const auto leader = std::ranges::find(part_names, parts[part].doubles);
    return own.bars.empty() && leader != part_names.end() ? own_line_of(*this, section, leader - part_names.begin())
                                                          : own;
}

const MusicSection* MusicDef::section_named(std::string_view section) const {
    const auto found = std::ranges::find(section_names, section);
    return found != section_names.end() ? &sections[found - section_names.begin()] : nullptr;
}

const std::vector<std::string>& note_names() {
    static const std::vector<std::string> names{"C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"};
    return names;
}

void declare(Fields& fields, MusicDef& music) {
    fields.number("level", music.level, {-60, 12, "dB"}, "How much louder the whole piece is, or its recording.");
    fields.number("loop_from", music.loop_from, ranges::seconds,
                  "The time that a recording goes back to when it ends.");
    fields.flag("resumes", music.resumes,
                "Whether the piece comes back near where it left off, after other music. Otherwise it starts again.");
    declare_time_and_pitch(fields, music);
    fields.named("parts", music.part_names, music.parts,
                 "The parts of the music, each under a name of your choice. A part is one instrument and its notes.",
                 [&](MusicPart& part) {
                     declare_notes(fields, part, music.part_names);
                     declare_entrance(fields, part);
                     declare_strip(fields, part);
                 });
    fields.require((music.file.exists() || !music.parts.empty()) && music.parts.size() <= most_music_parts, "parts",
                   "needs from 1 to 24 parts");
    declare_effects(fields, music);
    declare_form(fields, music);
}

} // namespace kheper
