#pragma once

// One enemy on an open floor, against a player who cannot die and never attacks.

#include "replay/session.hpp"

namespace kheper {

/// Harm a minute to each way of moving.
struct DuelHarm {
    double standing = 0;
    double circling = 0;
    double strafing = 0;
    double dodging = 0; ///< The ordinary bot.
};

/// The mean of that many seeds, at the difficulty of `options` and from its seed.
DuelHarm measure_duel(const Defs& defs, DefId<BodyDef> attacker, const StartOptions& options, int seeds);

} // namespace kheper
