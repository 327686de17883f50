// Steps a world with no window: runs north for a second, and then does it again from a snapshot.
#include "level/load.hpp"
#include "sim/attempt.hpp"
#include "sim/combat/effects/kinds.hpp"

#include <fmt/core.h>

int main() { // NOLINT(bugprone-exception-escape): a bad file ends it, with its line and cause
    using namespace kheper;
    const Defs defs = or_throw(load_defs({KHEPER_DATA}));
    const Level level = or_throw(load_level(KHEPER_DATA "/levels/gate.map", defs));

    Attempt attempt = start_attempt(level, defs);
    Attempt snapshot = attempt; // The world is a value.

    Command command{.ahead = 100};
    command.set_aim({.yaw = 90});
    Scratch scratch;
    Events events;
    for (Attempt* each : {&attempt, &snapshot}) {
        for (Ticks tick = 0; tick < ticks_per_second; ++tick) {
            advance(*each, command, level, defs, scratch, events);
        }
    }

    const Vec3 feet = attempt.world.player_body().motion.position;
    fmt::print("at {:.0f} {:.0f} {:.0f}, with the hash {:016x}\n", feet.x, feet.y, feet.z, hash_of(attempt));
    return hash_of(attempt) == hash_of(snapshot) ? 0 : 1;
}
