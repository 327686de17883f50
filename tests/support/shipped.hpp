#pragma once

#include "level/level.hpp"
#include "sim/combat/effects/kinds.hpp"

#include <memory>

namespace kheper {

Path source_folder();
std::shared_ptr<const Defs> shipped_defs();
/// Those of tests/frozen, for tests of the rules.
std::shared_ptr<const Defs> frozen_defs();

/// Its navigation meshes are kept in the build's folder, so that one test's baking serves the next.
Level shipped_level(const std::string& name);
Path build_folder();

/// For tests of the whole program, which always has the game's own definitions.
inline const BodyDef& shipped_body(std::string_view name) {
    return (*shipped_defs())[shipped_defs()->table<BodyDef>().find(name)];
}

/// What one shot of the vessel's gun leaves a mason.
inline double shot_mason_health() {
    return shipped_body("mason").health - (*shipped_defs())[shipped_body("vessel").gun].effects.front()->harm();
}

/// The bodies that have a brain to attack with.
inline std::vector<BodyDef> shipped_enemies() {
    std::vector<BodyDef> bodies = shipped_defs()->table<BodyDef>().defs;
    std::erase_if(bodies, [](const BodyDef& body) { return !body.brain; });
    return bodies;
}

} // namespace kheper
