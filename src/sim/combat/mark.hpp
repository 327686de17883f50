#pragma once

#include "sim/sim.hpp"

namespace kheper {

/// Chooses the body that a hack would take: the one in range and in sight that is nearest the player's aim.
void update_mark(const Sim& sim, Player& player);

/// It is alive and not resisting, and no player is in it or flying to it. A body that waits is only for its owner.
/// A ward keeps out only foes.
bool can_be_taken(const World& world, const Defs& defs, const Player& player, const Body& body);

} // namespace kheper
