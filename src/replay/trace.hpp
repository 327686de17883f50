#pragma once

#include "replay/session.hpp"

namespace kheper {

/// The tick just played, as one line of JSON.
std::string trace_line(const Session& session);

/// How the attempt stands, as one line of JSON.
std::string summary_line(const Session& session);

} // namespace kheper
