#pragma once

#include "replay/session.hpp"

namespace kheper {

/// The same config with every run, jump, flight, blast, hack and ability carrying `factor` times less far.
SessionConfig with_less_reach(const SessionConfig& config, double factor);

} // namespace kheper
