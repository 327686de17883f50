// The ways through a level that its designer means, written in the map as `info_route` entities.
#pragma once

#include "core/enum_names.hpp"
#include "core/vec.hpp"
#include "defs/def_id.hpp"

#include <string>
#include <vector>

namespace kheper {

/// The one that the level teaches. The solver takes its hints from it.
inline constexpr std::string_view main_route = "main";

struct RouteStep {
    /// Up to `hack`, each ends at the step's place. The rest are aimed at it.
    NESTED_NAMED_ENUM(Act, run, slide, jump, dash, wallrun, pound, blast, jump_ability, jump_ability2, fly, board, ride,
                      fight, hack, shoot, ability, ability2, step_out)

    Act act = Act::run;
    Vec3 origin{};
    Vec3 feet{};
    DefId<BodyDef> body; ///< For a hack that is needless in that body.
    double radius = 0;   ///< Of a fight.
    int line = 0;        ///< In the map.
};

struct Route {
    std::string name;
    std::vector<RouteStep> steps;
};

} // namespace kheper
