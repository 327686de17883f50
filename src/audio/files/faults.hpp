#pragma once

#include "defs/defs.hpp"

#include <vector>

namespace kheper {

/// One for each recording that a sound or a piece would play, and that cannot be played.
std::vector<Error> faults_in_recordings(const Defs& defs);

} // namespace kheper
