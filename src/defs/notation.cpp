#include "defs/notation.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace kheper {
namespace {

constexpr std::size_t most_bars_in_line = 64;
constexpr std::size_t most_steps_in_bar = 32;
constexpr std::size_t most_notes_in_chord = 6;
constexpr double farthest_degree = 21;
constexpr double farthest_shift = 38; // semitones

struct WrittenStep {
    std::vector<Note> chord;
    int strokes = 1;
};

/// In semitones.
std::optional<double> shift_of_mark(char mark) {
    switch (mark) {
    case '#':
        return 1;
    case 'b':
        return -1;
    case 'd':
        return -0.5;
    case '\'':
        return 12;
    case ',':
        return -12;
    default:
        return std::nullopt;
    }
}

/// `note` with the pitch that `word` spells.
std::optional<Note> with_pitch(Note note, std::string_view word) {
    for (; !word.empty() && shift_of_mark(word.back()); word.remove_suffix(1)) {
        note.shift += shift_of_mark(word.back()).value_or(0);
    }
    const double degree = parse_number(word).value_or(farthest_degree + 1);
    if (std::abs(degree) > farthest_degree || degree != std::floor(degree) || std::abs(note.shift) > farthest_shift) {
        return std::nullopt;
    }
    note.degree = static_cast<int>(degree);
    return note;
}

std::optional<WrittenStep> read_step(std::string_view word) {
    WrittenStep step;
    if (word.size() > 2 && word[word.size() - 2] == '*' && word.back() >= '2' && word.back() <= '4') {
        step.strokes = word.back() - '0';
        word.remove_suffix(2);
    }
    const Note manner{
        .is_soft = word.ends_with('?'), .is_accented = word.ends_with('!'), .slides = word.starts_with('~')};
    word.remove_suffix(manner.is_soft || manner.is_accented ? 1 : 0);
    word.remove_prefix(manner.slides ? 1 : 0);
    for (const std::string_view pitch : split(word, "+")) {
        const std::optional<Note> note = with_pitch(manner, pitch);
        if (!note) {
            return std::nullopt;
        }
        step.chord.push_back(*note);
    }
    return step.chord.empty() || step.chord.size() > most_notes_in_chord ? std::nullopt : std::optional(step);
}

class BarReader {
public:
    /// Returns the fault, if there is one.
    std::optional<std::string> add(std::string_view text) {
        bars_.emplace_back();
        const std::vector<std::string_view> words = split(text, " \t\r\n|");
        if (words.size() > most_steps_in_bar) {
            return fmt::format("has more than {} steps in bar {}", most_steps_in_bar, bars_.size());
        }
        const auto steps = static_cast<double>(words.size());
        for (double index = 0; const std::string_view word : words) {
            if (!add_step(word, index++ / steps, 1 / steps)) {
                return fmt::format("has {} in bar {}, which is not a step. A step is a degree from -21 to 21, as in "
                                   "3, 3b, 3', 3?, 3!, ~3, 3*2 or 1+3+5, or a dot for a rest, or a dash for a tie",
                                   in_quotes(word), bars_.size());
            }
        }
        if (words.empty()) {
            held_ = {};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Bar> take() { return std::move(bars_); }

private:
    /// The notes of the last step, which a tie would lengthen.
    struct Held {
        std::size_t bar = 0;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    std::span<Note> held_notes() { return std::span(bars_[held_.bar]).subspan(held_.first, held_.count); }

    bool add_step(std::string_view word, double at, double length) {
        if (word == ".") {
            held_ = {};
            return true;
        }
        if (word == "-") {
            for (Note& note : held_notes()) {
                note.length += length;
                note.step = length;
            }
            return true;
        }
        const std::optional<WrittenStep> step = read_step(word);
        for (int stroke = 0; step && stroke < step->strokes; ++stroke) {
            strike(step->chord, at + length * stroke / step->strokes, length / step->strokes, stroke == 0);
        }
        return step.has_value();
    }

    void strike(std::span<const Note> chord, double at, double length, bool may_slide) {
        const bool slides = chord.front().slides && may_slide && held_.count > 0;
        for (Note& note : held_notes()) {
            note.is_left = slides;
        }
        held_ = {bars_.size() - 1, bars_.back().size(), chord.size()};
        for (Note note : chord) {
            note.at = at;
            note.step = note.length = length;
            note.slides = slides;
            bars_.back().push_back(note);
        }
    }

    std::vector<Bar> bars_;
    Held held_;
};

} // namespace

std::expected<std::vector<Bar>, std::string> read_bars(std::span<const std::string> texts) {
    if (texts.size() > most_bars_in_line) {
        return std::unexpected(fmt::format("has more than {} bars", most_bars_in_line));
    }
    BarReader reader;
    std::string_view bar = ".";
    for (const std::string& text : texts) {
        bar = text == "%" ? bar : std::string_view(text);
        if (const std::optional<std::string> fault = reader.add(bar)) {
            return std::unexpected(*fault);
        }
    }
    return reader.take();
}

} // namespace kheper
