#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// True for both ends of a hack in flight.
bool is_in_hack(const World& world, const Body& body);

/// In a hack, or in the grace after a death.
bool is_untouchable(const World& world, const Body& body);

/// Takes health, unless the body is untouchable. `by` is none for the level itself.
void hurt(const Sim& sim, Body& body, double amount, BodyId by);

/// Ends a body, untouchable or not, and sets off what its death is wired to. `how` is `death`, `crumble` or `recall`.
void kill(const Sim& sim, Body& body, BodyId by, Event::Type how = Event::Type::death);

} // namespace kheper
