// How far the player has come through the campaigns.
#pragma once

#include "defs/defs.hpp"

#include <optional>
#include <set>

namespace kheper {

/// A campaign being played from its first level, against one clock.
struct Journey {
    std::string campaign;
    std::string difficulty;
    std::vector<Ticks> splits; ///< The clock as each level was finished.
    Ticks clock = 0;           ///< Every tick played, in attempts that were given up too.
    int deaths = 0;
    bool is_fair = true; ///< No practice or assist has been used, and its mods and difficulty have not changed.
    std::vector<std::string> mods;

    /// What its time is compared with: the campaign's name, and each mod's after a `+`.
    [[nodiscard]] std::string category() const;
    bool operator==(const Journey&) const = default;
};

struct Progress {
    std::set<std::string> finished; ///< Levels, by name.
    std::optional<Journey> journey;
    std::map<std::string, std::map<std::string, Ticks>> best_journeys; ///< By category, and then by difficulty.

    /// The level that must be finished before that one opens, if any.
    [[nodiscard]] std::optional<std::string> key_to(const std::string& level, const Defs& defs) const;

    bool operator==(const Progress&) const = default;
};

/// The player's progress.json. One that cannot be read is set aside, and one from a newer game is left alone.
class ProgressFile {
public:
    explicit ProgressFile(Path path) : path_(std::move(path)) {}

    Progress load();
    void save(const Progress& progress);
    /// What the player should be told, since the last call.
    std::vector<Error> take_problems() { return std::exchange(problems_, {}); }

private:
    Path path_;
    Progress saved_;
    bool may_write_ = true;
    std::vector<Error> problems_;
};

} // namespace kheper
