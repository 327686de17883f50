// Runs that are to be shown as ghosts, and so need poses. Everything here throws BadInput.
#pragma once

#include "replay/session.hpp"

namespace kheper {

/// The game's own runs are stored without poses. They are worked out here, under the rules that the run was set with,
/// whatever mods are in use, and kept in the cache.
std::shared_ptr<const Run> read_posed_run(const Path& file);

/// Reads a run to be raced at `config`, and refuses one of another level.
std::shared_ptr<const Run> open_ghost(const Path& file, const SessionConfig& config);

} // namespace kheper
