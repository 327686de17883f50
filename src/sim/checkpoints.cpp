#include "sim/checkpoints.hpp"

#include "sim/move/move_body.hpp"
#include "sim/rules/hazards.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

/// Whether the next checkpoint, or after the last a finish, has its floor at about that height.
bool does_level_go_on_at(const Sim& sim, double height) {
    const int number = sim.world.checkpoint_touched;
    return std::ranges::any_of(sim.level.triggers, [&](const Trigger& trigger) {
        const Box bounds = trigger.volume.bounds();
        const bool is_next =
            number < sim.level.checkpoint_count ? trigger.number == number + 1 : trigger.kind == Trigger::Kind::finish;
        if (!is_next || bounds.empty()) {
            return false;
        }
        const Vec3 top{Vec2{bounds.centre()}, bounds.max.z - 1};
        const Touch floor = cast_at_level(sim.level, sim.world, top, -up * bounds.size().z, contents::stops_bodies);
        return std::abs(top.z - bounds.size().z * floor.fraction - height) <= sim.defs.rules.death.pit_depth;
    });
}

/// A long fall through a checkpoint may be a jump that failed. It is trusted where the level goes on at that depth,
/// or once the player has climbed out or come a long way.
bool may_be_in_pit(const Sim& sim, Attempt::Crossing& crossing, const Vec3& feet) {
    const RulesDef::Death& rule = sim.defs.rules.death;
    const Vec3 landing = crossing.landing.value_or(feet);
    crossing.landing = landing;
    return feet.z < crossing.height - rule.pit_depth && distance(flat(feet), flat(landing)) < rule.pit_length &&
           !does_level_go_on_at(sim, feet.z);
}

/// A checkpoint that is crossed waits for this. Grace would hide a hazard, and a body underfoot may move off.
bool is_safe_to_save(const Sim& sim, Attempt::Crossing& crossing, const Body& player) {
    const Motion& motion = player.motion;
    const bool is_held_up = motion.liquid == contents::water ||
                            (motion.grounded && sweep_level(sim.level, sim.world, box_of(player, sim.defs), -up));
    return is_held_up && motion.move != Move::hack && player.timers.grace == 0 && player.timers.knockback == 0 &&
           !has_hazard_cooldown(sim.world, player) && !may_be_in_pit(sim, crossing, motion.position);
}

void save_checkpoint(Attempt& attempt, const Sim& sim) {
    auto& earlier = attempt.earlier_checkpoints;
    sim.world.checkpoint_touched = 0;
    std::ranges::rotate(earlier, earlier.end() - 1);
    earlier.front() = std::exchange(attempt.checkpoint, std::make_shared<const World>(sim.world));
    attempt.last_return = {.retry_held = attempt.last_return.retry_held};
    sim.announce(Event::Type::checkpoint, sim.world.player_body());
}

void give_up_checkpoint(Attempt& attempt) {
    auto& earlier = attempt.earlier_checkpoints;
    if (earlier.front()) {
        attempt.checkpoint = std::exchange(earlier.front(), nullptr);
        std::ranges::rotate(earlier, earlier.begin() + 1);
        attempt.last_return.clock = 0;
    }
}

void return_to_checkpoint(Attempt& attempt, const Sim& sim, Buttons held) {
    constexpr Ticks moments = 4 * ticks_per_second;
    const RulesDef::Death& rule = sim.defs.rules.death;
    sim.world = *attempt.checkpoint;
    sim.world.projectiles.clear();
    Body& player = sim.world.player_body();
    player.health = std::max(player.health, sim.defs[player.def].health * rule.least_health);
    player.timers.grace = rule.grace;
    player.command.buttons = held;
    launch(sim, player, {});

    Attempt::Return& last = attempt.last_return;
    const bool seems_stuck =
        last.clock > 0 && attempt.clock - last.clock < moments && attempt.earlier_checkpoints.front();
    last.clock = attempt.clock;
    last.is_idle = true;
    sim.announce(Event::Type::respawn, player, seems_stuck ? 1 : 0);
}

bool was_killed_by_level(const Sim& sim) {
    return std::ranges::any_of(sim.events, [&](const Event& event) {
        return event.type == Event::Type::death && event.body == sim.world.player && event.other == BodyId::none;
    });
}

} // namespace

void take_splits(Attempt& attempt, const Sim& sim) {
    for (const int number : sim.scratch.checkpoints_crossed) {
        if (std::ranges::count(attempt.splits, number, &Split::checkpoint) == 0) {
            attempt.splits.push_back({number, attempt.clock});
            sim.announce(Event::Type::split, sim.world.player_body(), number);
        }
    }
}

void keep_checkpoints(Attempt& attempt, const Sim& sim, const Command& command) {
    const Body& player = sim.world.player_body();
    const double height = player.motion.position.z;
    attempt.last_floor = player.motion.grounded ? height : attempt.last_floor;
    if (!sim.scratch.checkpoints_crossed.empty()) {
        attempt.crossing = {std::min(height, attempt.last_floor)};
    }
    Attempt::Return& last = attempt.last_return;
    last.retry_held = command.buttons.has(Button::retry) ? last.retry_held + 1 : 0;
    last.is_idle = last.is_idle && command.ahead == 0 && command.right == 0 &&
                   (last.retry_held > 0 || command.buttons == Buttons{});

    const Ticks step_back = sim.defs.rules.death.step_back;
    const bool asks_for_earlier =
        step_back > 0 && last.retry_held > 1 && last.retry_held % step_back == 0 && attempt.earlier_checkpoints.front();
    // A checkpoint that kills a player who does nothing would do so for ever.
    if (asks_for_earlier || (!player.alive() && last.is_idle && was_killed_by_level(sim))) {
        give_up_checkpoint(attempt);
    }
    if (!player.alive() || last.retry_held == 1 || asks_for_earlier) {
        attempt.deaths += player.alive() || sim.level.mode == Mode::frieze ? 0 : 1; // There, it has only fallen out.
        return_to_checkpoint(attempt, sim, command.buttons);
    } else if (sim.world.checkpoint_touched > 0 && is_safe_to_save(sim, attempt.crossing, player)) {
        save_checkpoint(attempt, sim);
    }
}

} // namespace kheper
