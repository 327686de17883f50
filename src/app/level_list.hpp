#pragma once

#include "app/content.hpp"
#include "app/loaded_level.hpp"
#include "defs/mode_def.hpp"

namespace kheper {

/// A level as the menu shows it.
struct LevelEntry {
    Path file;
    std::string title;
    MapOrigin origin;
    MedalTimes medals{};
    ModeDef mode{.name = std::string(usual_mode), .goal = ModeDef::Goal::finish};
};

/// The campaigns' in their order, then the game's others by mode, then the mods'. A map that `choice` gives is first.
std::vector<LevelEntry> list_levels(const LevelChoice& choice, const SessionConfig& now);

/// Any that cannot be read is left out, and added to `problems`.
ShippedRuns shipped_runs_of(const Level& level, const std::vector<Path>& mods, std::vector<Error>& problems);

/// The one that a campaign means by that name, or null.
const LevelEntry* named_among(std::span<const LevelEntry> levels, const std::string& name);
/// The name itself, if no such level is listed.
std::string title_among(std::span<const LevelEntry> levels, const std::string& name);

} // namespace kheper
