// Finds the player's best among stored files. A best is what its file holds, and never what the file is called.
#pragma once

#include "replay/session.hpp"
#include "replay/store/run_folders.hpp"

namespace kheper {

struct FoundBest {
    /// Under the config's rules. Failing that, the latest under older ones with the same mods; or null.
    std::shared_ptr<const Run> run;
    /// It is under the config's rules, but was found under others or in another folder, and is not yet stored as such.
    bool is_carried_over = false;
    std::vector<Error> faulty; ///< Files in the map's own folder that are named as bests, and are not.
    std::vector<Error> newer;  ///< Those from a newer game.
};

/// With the config's body, seed and difficulty. It changes no file, and plays again what it returns as current.
FoundBest find_best(const RunFolders& folders, const SessionConfig& config);

/// The name of a best's file at that config, without its extension.
std::string best_name(const SessionConfig& config);

/// Whether a run of other rules starts and ends where this level does, and so is not of another map of its name.
bool fits(const Run& run, const Level& level);

inline bool is_current(const Run& run, const SessionConfig& config) {
    return run.fingerprint.rules == config.fingerprint.rules;
}

} // namespace kheper
