#include "support/arena.hpp"

#include "sim/combat/health.hpp"
#include "support/sandbox.hpp"

#include <fmt/core.h>

namespace kheper {

std::string arena_map(std::string_view mode, std::string_view brushes) {
    return entity("worldspawn", fmt::format("mode={}", mode),
                  block({-2000, -2000, -64}, {2000, 2000, 0}).append(brushes)) +
           standing("info_player_start", {}) + standing("info_spawner", {1000, 0, 0}) +
           standing("info_spawner", {-1000, 0, 0});
}

Scenario in_arena(std::string_view mode, std::string_view waves, std::string_view brushes) {
    const Sandbox mod;
    mod.write(fmt::format("waves/{}.toml", mode), waves);
    return Scenario(arena_map(mode, brushes), "", waves.empty() ? frozen_defs() : mod.defs());
}

Scenario& clear_waves(Scenario& scenario, int count) {
    while (scenario.world().rooms.front().waves_cleared < count && scenario.attempt.outcome == Outcome::running) {
        for (Body& body : scenario.world().bodies) {
            if (body.team == Team::enemies) {
                kill(scenario.sim(), body, scenario.hero().body);
            }
        }
        scenario.survival().glitches.clear();
        scenario.advance({});
    }
    return scenario;
}

} // namespace kheper
