#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// True for both ends of a hack in flight.
bool is_in_hack(const World& world, const Body& body);

/// In a hack, or in the grace after a death.
bool is_untouchable(const World& world, const Body& body);

/// In the first moments of a dash, when attacks pass through it.
inline bool is_dodging(const Body& body, const Defs& defs) {
    return body.motion.move == Move::dash && body.motion.course.age < defs[body.def].moves.dash.untouchable;
}

/// How a body is hurt.
struct Wound {
    Cause cause = Cause::other;
    bool is_weak_point = false;
};

/// Takes health and poise, unless the body is untouchable. `by` is none for the level itself.
void hurt(const Sim& sim, Body& body, double amount, BodyId by, Wound wound = {});

/// Ends a body, untouchable or not, and sets off what its death is wired to. `how` is `death`, `crumble` or `recall`.
void kill(const Sim& sim, Body& body, BodyId by, Event::Type how = Event::Type::death, Wound wound = {});

} // namespace kheper
