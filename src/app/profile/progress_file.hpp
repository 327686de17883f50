#pragma once

#include "app/profile/saved_progress.hpp"

namespace kheper {

struct ProgressOnDisk {
    std::optional<SavedProgress> progress; ///< What the file now holds. Nothing, if the changes could not be saved.
    std::vector<Error> problems;
};

/// Brings what has changed from `base` to `ours` into the player's progress.json, beside whatever another copy of the
/// game has put there. With no change, it only reads. A file that cannot be read is set aside, and one from a newer
/// game is left alone.
ProgressOnDisk update_progress(const Path& file, const SavedProgress& base = {}, const SavedProgress& ours = {});

} // namespace kheper
