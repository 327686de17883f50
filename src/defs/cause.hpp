#pragma once

#include "core/enum_names.hpp"

namespace kheper {

/// How harm came about. `parry` is by a shot that was batted back, and `detonation` by an explosive that was shot.
NAMED_ENUM(Cause, other, shot, blow, blast, pound, prop, husk, parry, detonation)

} // namespace kheper
