#include "sim/attempt.hpp"

#include "core/hash.hpp"
#include "sim/move/move_body.hpp"
#include "sim/step.hpp"
#include "sim/survival/survival.hpp"

namespace kheper {
namespace {

/// A checkpoint crossed in mid-air waits for this, or it could save a fall that nothing can stop.
bool is_safe_to_save(const Body& player) {
    const Motion& motion = player.motion;
    return (motion.grounded || motion.liquid == contents::water) && motion.move != Move::hack &&
           player.timers.hazard == 0;
}

void return_to_checkpoint(const Sim& sim, const World& checkpoint, Buttons held) {
    const RulesDef::Death& rule = sim.defs.rules.death;
    sim.world = checkpoint;
    sim.world.projectiles.clear();
    Body& player = sim.world.player_body();
    player.health = std::max(player.health, sim.defs[player.def].health * rule.least_health);
    player.timers.grace = rule.grace;
    player.command.buttons = held;
    launch(sim, player, {});
    sim.announce(Event::Type::respawn, player);
}

} // namespace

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
    const bool retries = command.buttons.without(world.player_body().command.buttons).has(Button::retry);
    ++attempt.clock;
    step(sim, command);

    const Body& player = world.player_body();
    if (world.checkpoint_touched > 0 &&
        std::ranges::count(attempt.splits, world.checkpoint_touched, &Split::checkpoint) == 0) {
        attempt.splits.push_back({world.checkpoint_touched, attempt.clock});
        sim.announce(Event::Type::split, player, world.checkpoint_touched);
    }
    const bool is_beaten_for_good = level.survival && is_beaten(world, defs[level.survival]);
    if (world.finished || (is_beaten_for_good && world.survival.is_won)) {
        attempt.outcome = Outcome::finished;
        sim.announce(Event::Type::finish, player);
    } else if (is_beaten_for_good) {
        attempt.outcome = Outcome::lost;
        attempt.deaths += player.alive() ? 0 : 1;
        sim.announce(Event::Type::lost, player);
    } else if (level.survival) {
        return; // It has no checkpoints.
    } else if (!player.alive() || retries) {
        attempt.deaths += player.alive() || level.mode == Mode::frieze ? 0 : 1; // There, it has only fallen out.
        return_to_checkpoint(sim, *attempt.checkpoint, command.buttons);
    } else if (world.checkpoint_touched > 0 && is_safe_to_save(player)) {
        world.checkpoint_touched = 0;
        attempt.checkpoint = std::make_shared<const World>(world);
        sim.announce(Event::Type::checkpoint, player);
    }
}

std::optional<Tally> tally_of(const World& world, const Level& level) {
    return level.survival ? std::optional(Tally{world.rooms[arena_room].waves_sent, world.survival.score})
                          : std::nullopt;
}

std::uint64_t hash_of(const Attempt& attempt) {
    const auto& [world, checkpoint, clock, deaths, splits, outcome] = attempt;
    return hash_of_all(world, *checkpoint, clock, deaths, splits, outcome);
}

} // namespace kheper
