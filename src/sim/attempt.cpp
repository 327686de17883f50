#include "sim/attempt.hpp"

#include "core/hash.hpp"
#include "sim/checkpoints.hpp"
#include "sim/step.hpp"
#include "sim/survival/survival.hpp"

namespace kheper {

Attempt start_attempt(const Level& level, const Defs& defs, const StartOptions& options) {
    Attempt attempt;
    attempt.world = start_world(level, defs, options);
    attempt.checkpoint = std::make_shared<const World>(attempt.world);
    make_room_in(attempt, level);
    return attempt;
}

void make_room_in(Attempt& attempt, const Level& level) {
    make_room_in(attempt.world, level);
    attempt.splits.reserve(std::ranges::count(level.triggers, Trigger::Kind::checkpoint, &Trigger::kind));
}

void advance(Attempt& attempt, const Command& command, const Level& level, const Defs& defs, Scratch& scratch,
             Events& events) {
    events.clear();
    if (attempt.outcome != Outcome::running) {
        return;
    }
    World& world = attempt.world;
    const Sim sim{level, defs, world, scratch, events};
    ++attempt.clock;
    step(sim, command);

    const Body& player = world.player_body();
    take_splits(attempt, sim);
    const bool is_beaten_for_good = level.survival && is_beaten(world, defs[level.survival]);
    if (world.finished || (is_beaten_for_good && world.survival.is_won)) {
        attempt.outcome = Outcome::finished;
        sim.announce(Event::Type::finish, player);
    } else if (is_beaten_for_good) {
        attempt.outcome = Outcome::lost;
        attempt.deaths += player.alive() ? 0 : 1;
        sim.announce(Event::Type::lost, player);
    } else if (!level.survival) {
        keep_checkpoints(attempt, sim, command);
    }
}

std::optional<WaveScore> wave_score_of(const World& world, const Level& level) {
    return level.survival ? std::optional(WaveScore{world.rooms[arena_room].waves_sent, world.survival.score})
                          : std::nullopt;
}

std::uint64_t hash_of(const Attempt& attempt) {
    // Each earlier checkpoint is a past state of the world, which a run's hashes have already covered.
    const auto& [world, checkpoint, earlier, last_floor, crossing, last_return, clock, deaths, splits, outcome] =
        attempt;
    return hash_of_all(world, *checkpoint, std::ranges::count(earlier, nullptr), last_floor, crossing, last_return,
                       clock, deaths, splits, outcome);
}

} // namespace kheper
