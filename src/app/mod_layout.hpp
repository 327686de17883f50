// Whether a mod's files lie where the game looks for them.
#pragma once

#include "core/files.hpp"

namespace kheper {

/// Whether it is named for a kind of definition.
bool holds_definitions(const Path& folder);

/// Of those that are not hidden, sorted.
std::vector<std::string> folder_names_in(const Path& folder);

/// Throws BadInput if the mod is not that folder but one inside it, as happens when an archive is unpacked.
void refuse_if_nested(const Path& mod);

struct StrayFiles {
    std::vector<Error> errors; ///< Where the mod is of no use as it lies.
    std::vector<Error> warnings;
};

/// A file that the game never opens would otherwise be silently without effect.
StrayFiles stray_files_in(const Path& mod);

} // namespace kheper
