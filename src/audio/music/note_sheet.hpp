#pragma once

#include "defs/music_def.hpp"

#include <span>
#include <string>

namespace kheper {

/// Every note by name, as BEAT:NOTE(BEATS), section by section. With any `parts`, only theirs.
std::string note_sheet(const MusicDef& music, std::span<const std::string> parts);

} // namespace kheper
