#pragma once

// The tables that `kheper balance` prints for fights, which are levels whose waves come to an end.

#include "replay/session.hpp"

#include <span>

namespace kheper {

NAMED_ENUM(FightTable, attackers, players, fights, bodies, scripts)

/// `fights` must share their definitions, and there must be one at least.
void print_fight_table(FightTable table, std::span<const SessionConfig> fights, int seeds);

} // namespace kheper
