// Reads bars of music as a composer types them, such as "1! . 3b - ~5 1+3+5 8?*2".
#pragma once

#include <expected>
#include <span>
#include <string>
#include <vector>

namespace kheper {

struct Note {
    double at = 0;     ///< From 0 to 1 through its bar.
    double step = 0;   ///< In bars: the length of its last step.
    double length = 0; ///< In bars, with its ties.
    int degree = 1;
    double shift = 0; ///< Semitones, from accidentals and octave marks.
    bool is_soft = false;
    bool is_accented = false;
    bool slides = false;  ///< From the note before, with no new attack.
    bool is_left = false; ///< By a slide, so it is held until then.
};

/// In the order in which they start.
using Bar = std::vector<Note>;

/// The error follows a field's name, as in "has 'x' in bar 2, which is…".
std::expected<std::vector<Bar>, std::string> read_bars(std::span<const std::string> texts);

} // namespace kheper
