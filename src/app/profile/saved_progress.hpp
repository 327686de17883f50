// How far the player has come through the campaigns.
#pragma once

#include "defs/defs.hpp"

#include <optional>
#include <set>

namespace kheper {

/// A campaign being played from its first level, against one clock.
struct Playthrough {
    std::string campaign;
    std::string difficulty;
    std::vector<Ticks> splits; ///< The clock as each level was finished.
    Ticks clock = 0;           ///< Every tick played, in attempts that were given up too.
    int deaths = 0;
    bool is_fair = true; ///< No practice or assist has been used, and its mods and difficulty have not changed.
    std::vector<std::string> mods;
    std::uint32_t id = 0;    ///< Drawn at its start, to tell it from one that another copy of the game began.
    std::uint32_t rules = 0; ///< A hash of the fingerprints of the levels finished.

    /// The campaign's name, and each mod's after a `+`.
    [[nodiscard]] std::string category() const;
    /// What its time is compared with: its category, difficulty and rules.
    [[nodiscard]] std::string contest() const;
    bool operator==(const Playthrough&) const = default;
};

struct SavedProgress {
    std::set<std::string> finished;        ///< Levels: the game's by name, and a mod's as MOD/NAME.
    std::vector<Playthrough> playthroughs; ///< Those under way, with the last played first.
    /// By category, and then by difficulty, under any rules.
    std::map<std::string, std::map<std::string, Ticks>> best_playthroughs;
    std::map<std::string, Ticks> bests_by_rules; ///< By contest.
    /// The last clock of each playthrough that is over, by id, for a copy of the game that still has it open.
    std::map<std::uint32_t, Ticks> ended_clocks;

    /// Null if there is none.
    [[nodiscard]] Playthrough* playthrough(std::uint32_t id);
    [[nodiscard]] const Playthrough* playthrough(std::uint32_t id) const;
    void note_best(const Playthrough& complete);

    bool operator==(const SavedProgress&) const = default;
};

/// `theirs`, with all that has changed from `base` to `ours`.
SavedProgress merged(const SavedProgress& base, const SavedProgress& ours, SavedProgress theirs);

/// The level that must be finished before that one opens, if any.
std::optional<std::string> key_to(const std::string& level, const Defs& defs,
                                  const std::function<bool(const std::string&)>& is_finished);

} // namespace kheper
