#include "audio/music/note_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <set>
#include <string_view>
#include <tuple>

namespace kheper {
namespace {

/// A sound's own pitch is not known, so it is taken to be the key, and has no octave.
std::string name_of_note(const MusicDef& music, const MusicPart& part, const Note& note, double transpose) {
    if (part.is_drum) {
        return note.degree == 1 ? "x" : fmt::format("x{}", note.degree);
    }
    const double pitch = 12 * part.synth.octave + music.key + music.semitones_of(note) + part.transpose + transpose;
    const double nearest = std::floor(pitch + 0.5);
    const double octave = std::floor(nearest / 12);
    return fmt::format("{}{}{}", note_names()[static_cast<std::size_t>(nearest - 12 * octave)],
                       part.sound ? "" : fmt::format("{}", octave),
                       pitch == nearest ? "" : fmt::format("{:+.0f}c", 100 * (pitch - nearest)));
}

std::string text_of_bar(const MusicDef& music, const MusicPart& part, const Bar& bar, double transpose) {
    std::string text;
    for (std::size_t index = 0; index < bar.size(); ++index) {
        const Note& note = bar[index];
        const bool begins_chord = index == 0 || bar[index - 1].at != note.at;
        const bool ends_chord = index + 1 == bar.size() || bar[index + 1].at != note.at;
        text += begins_chord ? fmt::format(" {:.3g}:{}", 1 + note.at * music.beats, note.slides ? "~" : "") : "+";
        text += name_of_note(music, part, note, transpose);
        if (ends_chord) {
            text += fmt::format("{}{}", note.is_accented ? "!" : "", note.is_soft ? "?" : "");
            text += part.sound && !part.chokes ? "" : fmt::format("({:.3g})", note.length * music.beats);
        }
    }
    return text;
}

class SheetWriter {
public:
    SheetWriter(const MusicDef& music, std::span<const std::string> parts) : music_(music), parts_(parts) {}

    /// `section` is null for a piece with no order.
    std::string text_of(std::string_view name, const MusicSection* section) {
        std::string text = section != nullptr ? fmt::format("[{}] {} bars\n", name, section->bars) : "";
        const double transpose = section != nullptr ? section->transpose : 0;
        for (std::size_t part = 0; part < music_.parts.size(); ++part) {
            const MusicLine& line = music_.line_of(section, part);
            const bool is_asked = parts_.empty() || std::ranges::count(parts_, music_.part_names[part]) > 0;
            if (is_asked && !std::ranges::all_of(line.bars, &Bar::empty)) {
                text += text_of(name, part, line, music_.parts[part].is_drum ? 0 : transpose);
            }
        }
        return text;
    }

private:
    std::string text_of(std::string_view section, std::size_t part, const MusicLine& line, double transpose) {
        const std::string& name = music_.part_names[part];
        const auto [first, is_new] = printed_.try_emplace({part, &line, transpose}, section);
        if (!is_new) {
            return fmt::format("  {:<10} as in {}\n", name, first->second);
        }
        std::string text;
        for (std::size_t bar = 0; bar < line.bars.size(); ++bar) {
            text += fmt::format("  {:<10} {:>2} |{}\n", bar == 0 ? name : "", bar + 1,
                                text_of_bar(music_, music_.parts[part], line.bars[bar], transpose));
        }
        return text;
    }

    const MusicDef& music_;
    std::span<const std::string> parts_;
    std::map<std::tuple<std::size_t, const MusicLine*, double>, std::string_view>
        printed_; ///< The section that first had each.
};

} // namespace

std::string note_sheet(const MusicDef& music, std::span<const std::string> parts) {
    SheetWriter writer(music, parts);
    std::string sheet = music.order.empty() ? writer.text_of("", nullptr) : "";
    std::set<std::string_view> written;
    for (const std::string& name : music.order) {
        sheet += written.insert(name).second ? writer.text_of(name, music.section_named(name)) : "";
    }
    return sheet;
}

} // namespace kheper
