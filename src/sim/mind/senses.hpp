// What a brain knows of its foes, who are the bodies of other teams.
#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// True once in every `beat` ticks. Adding the id spreads a crowd's thinking evenly across ticks.
inline bool is_on_beat(const World& world, const Body& body, Ticks beat) {
    return (world.tick + static_cast<Ticks>(body.id)) % std::max(beat, 1) == 0;
}

/// Looks for the nearest foe in view, if this tick is on the beat of the body's state.
void look_for_foe(const Sim& sim, Body& body);

/// Tells `body` of trouble from `source`: where it is if that is a foe, else where it thinks its own foe is.
void alarm(const Sim& sim, Body& body, const Body& source);

/// Alarms every body that can hear a noise which carries for `radius`.
void make_noise(const Sim& sim, const Body& source, double radius);

/// Starts a body's brain afresh where it stands, already alarmed by `foe`.
void turn_on(const Sim& sim, Body& body, const Body& foe);

/// Puts a body on another team, and turns it on the nearest of its new foes. `by` is the charmer, if any.
void change_sides(const Sim& sim, Body& body, Team team, BodyId by);

/// Those who were watching the body that a player has left see where the spirit goes.
void follow_spirit(const Sim& sim, BodyId left, const Body& taken);

} // namespace kheper
