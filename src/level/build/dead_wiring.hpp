#pragma once

#include "level/build/draft.hpp"

namespace kheper {

/// Follows every signal that play could send, and warns of each door, train, teleport or finish that waits for one
/// which never comes. An entity that is left out sends none.
void warn_of_dead_wiring(LevelDraft& draft);

} // namespace kheper
