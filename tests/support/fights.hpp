#pragma once

#include "support/scenario.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace kheper {

/// A definition for one test, named as in "guns/pistol". It extends its own name, unless it is a feat or names a
/// parent.
struct Retuning {
    std::string name;
    std::string text;
};

/// The frozen definitions, with the rules of a fight from tests/frozen_fights.
std::shared_ptr<const Defs> fight_defs(const std::vector<Retuning>& changes = {});

/// On a floor from (-1000, -800) to (1200, 1000), which is small so that its navigation meshes bake quickly.
Scenario fight(std::string_view entities, std::string_view body = "", const std::vector<Retuning>& changes = {});

/// Aims the player at the middle of the map's `index`th body, and plays a script.
Scenario& aim_and_run(Scenario& scenario, int index, std::string_view script);

/// Holds the hack on the map's `index`th body until the player is in it.
Scenario& take_body(Scenario& scenario, int index = 0);

/// The name of the state that the brain of the map's `index`th body is in.
std::string brain_state(Scenario& scenario, int index = 0);

} // namespace kheper
