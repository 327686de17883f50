// Runs that are to be shown as ghosts, and so need poses. Everything here throws BadInput.
#pragma once

#include "app/content.hpp"
#include "platform/folders.hpp"

namespace kheper {

/// The game's own runs are stored without poses. They are worked out here, under the rules that the run was set with,
/// whatever mods are in use, and kept in the cache. The run was read from `file`.
std::shared_ptr<const Run> with_poses(Run run, const Path& file, const Cache& cache = level_cache());
std::shared_ptr<const Run> read_posed_run(const Path& file);
std::string poses_file_name(const Run& run);

/// Reads a run to be raced there, and refuses one of another level.
Run read_rival(const Path& file, const ConfigParts& parts);

} // namespace kheper
