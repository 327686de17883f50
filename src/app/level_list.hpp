#pragma once

#include "app/content.hpp"
#include "app/visit.hpp"

namespace kheper {

/// A level as the menu shows it.
struct Listed {
    Path file;
    std::string title;
    std::string mod; ///< If it is not the game's own.
    MedalTimes medals{};
    std::optional<Ticks> best;
    Mode mode = Mode::descent;
    std::optional<std::vector<HighScore>> scores; ///< If it is played for them.
};

/// The campaigns' in their order, then the game's others by mode, then the mods'. A map that `choice` gives is first.
std::vector<Listed> list_levels(const LevelChoice& choice, const Venue& now, RunStore& store);

/// Any that cannot be read is left out, and added to `problems`.
ShippedRuns shipped_runs_of(const Level& level, const std::vector<Path>& mods, std::vector<Error>& problems);

/// The name itself, if no such level is listed.
std::string title_among(std::span<const Listed> levels, const std::string& name);

} // namespace kheper
