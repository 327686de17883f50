#pragma once

#include "sim/combat/effects/kinds.hpp"

#include <memory>

namespace kheper {

Path source_folder();
std::shared_ptr<const Defs> shipped_defs();

/// The bodies that have a brain to attack with.
inline std::vector<BodyDef> shipped_enemies() {
    std::vector<BodyDef> bodies = shipped_defs()->shelf<BodyDef>().defs;
    std::erase_if(bodies, [](const BodyDef& body) { return !body.brain; });
    return bodies;
}

} // namespace kheper
