#pragma once

#include "sim/world.hpp"

namespace kheper {

/// What a run was played under. The same commands give the same result wherever both hashes agree.
struct Fingerprint {
    /// The rules' version, the level's collision and entities, and the definitions that play can reach from them.
    /// Looks, lights, words, hints and comments are not in it.
    std::uint64_t rules = 0;
    /// Kept apart, because versions of Recast differ.
    std::uint64_t navigation = 0;

    bool operator==(const Fingerprint&) const = default;
};

Fingerprint fingerprint_of(const Level& level, const Defs& defs, const StartOptions& options);

} // namespace kheper
