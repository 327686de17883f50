#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// The command that does all of `actions` for one tick.
Command act(const Sim& sim, const Body& body, std::span<const Action> actions);

} // namespace kheper
