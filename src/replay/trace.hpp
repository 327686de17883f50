#pragma once

#include "replay/viewer.hpp"

namespace kheper {

/// The tick just played, as one line of JSON.
std::string trace_line(const Viewer& viewer);

/// How the attempt stands, as one line of JSON.
std::string summary_line(const Viewer& viewer);

} // namespace kheper
