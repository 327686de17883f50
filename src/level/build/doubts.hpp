#pragma once

#include "level/build/draft.hpp"

namespace kheper {

/// Of what is sound as written, and cannot be what its author meant. The level must be otherwise finished.
void warn_of_doubts(LevelDraft& draft);

} // namespace kheper
