#pragma once

#include "defs/wave_def.hpp"

namespace kheper {

/// The bodies of wave `number`, counted from 1, in the order that they come. Nothing that happens in play changes
/// them, so two players with one seed meet the same waves.
std::vector<DefId<BodyDef>> bodies_of_wave(const WaveDef& def, int number, std::uint64_t seed);

} // namespace kheper
