// Every kind of body, gun and brain, for two minutes. CI plays it under GCC, Clang, MinGW and WebAssembly.
#pragma once

#include "sim/event.hpp"

#include <map>
#include <string>

namespace kheper {

/// If a change of code alters the hash and not the rules, raise rules_version; then pin both again.
inline constexpr std::string_view pinned_ending = "rules 5738f39696f9669d, hash 6f2aa05200108cb3";

struct PinnedFight {
    std::string ending;
    std::map<Event::Type, int> events; ///< How many of each.
};
PinnedFight play_pinned_fight();

} // namespace kheper
