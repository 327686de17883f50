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

Trial in_arena(std::string_view mode, std::string_view waves, std::string_view brushes) {
    const Sandbox mod;
    mod.write(fmt::format("waves/{}.toml", mode), waves);
    return Trial(arena_map(mode, brushes), "", waves.empty() ? shipped_defs() : mod.defs());
}

Trial& clear_waves(Trial& trial, int count) {
    while (trial.world().rooms.front().waves_cleared < count && trial.attempt.outcome == Outcome::running) {
        for (Body& body : trial.world().bodies) {
            if (body.side == Side::enemy) {
                kill(trial.sim(), body, trial.world().player);
            }
        }
        trial.world().survival.glitches.clear();
        trial.advance({});
    }
    return trial;
}

} // namespace kheper
