#pragma once

#include "render/canvas.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// A run to be raced.
struct Rival {
    std::string name; ///< As in "Your best".
    std::shared_ptr<const Run> run;
    std::string_view help; ///< Who that is, for a newcomer.
};

/// How the attempt stands against its rival.
struct RaceView {
    struct Gap {
        Ticks ours = 0;
        Ticks theirs = 0;
        Ticks age = 0;
    };

    std::string_view rival;      ///< Empty if there is none.
    std::string_view rival_help; ///< For the first moments of an attempt.
    std::optional<Ticks> rival_time;
    bool is_from_other_rules = false;
    std::string_view rival_difficulty; ///< Empty if it is the same.
    std::optional<Gap> gap;            ///< At the last checkpoint that both crossed.
    std::string_view difficulty;       ///< Empty if it is the usual one.
    std::span<const std::string> marks;
};

RaceView race_view_of(const Viewer& viewer, const Rival& rival);

void draw_race(Canvas& canvas, const RaceView& race);

/// Of a campaign, across its levels.
void draw_whole_clock(Canvas& canvas, std::string_view title, Ticks clock);

} // namespace kheper
