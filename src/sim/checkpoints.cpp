#include "sim/checkpoints.hpp"

#include "sim/heroes.hpp"
#include "sim/respawn.hpp"
#include "sim/rules/hazards.hpp"
#include "sim/space.hpp"

#include <bitset>

namespace kheper {
namespace {

const Body& toucher_in(const World& world) {
    return world.body_of(world.players[world.checkpoint_toucher]);
}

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
    for (Attempt::HeroHistory& history : attempt.heroes) {
        history.returned_at = 0;
        history.is_idle = false;
    }
    sim.announce(Event::Type::checkpoint, toucher_in(sim.world));
}

void give_up_checkpoint(Attempt& attempt) {
    auto& earlier = attempt.earlier_checkpoints;
    if (earlier.front()) {
        attempt.checkpoint = std::exchange(earlier.front(), nullptr);
        std::ranges::rotate(earlier, earlier.begin() + 1);
        for (Attempt::HeroHistory& history : attempt.heroes) {
            history.returned_at = 0;
        }
    }
}

bool was_killed_by_level(const Sim& sim, const Player& hero) {
    return std::ranges::any_of(sim.events, [&](const Event& event) {
        return event.type == Event::Type::death && event.body == hero.body &&
               event.as<payload::Death>().killer == BodyId::none;
    });
}

void note_command(Attempt::HeroHistory& history, const Motion& motion, const Command& command) {
    history.last_floor = motion.grounded ? motion.position.z : history.last_floor;
    history.retry_held = command.buttons.has(Button::retry) ? history.retry_held + 1 : 0;
    history.is_idle = history.is_idle && command.ahead == 0 && command.right == 0 &&
                      (history.retry_held > 0 || command.buttons == Buttons{});
}

/// Which heroes return on this tick, and whether to the checkpoint before.
struct Returns {
    std::bitset<most_heroes> heroes;
    bool steps_back = false;
};

Returns who_returns(const Attempt& attempt, const Sim& sim) {
    const Ticks step_back = sim.defs.rules.death.step_back;
    Returns returns;
    for (int index = 0; index < sim.world.hero_count; ++index) {
        const Player& hero = sim.world.players[index];
        const Attempt::HeroHistory& history = attempt.heroes[index];
        const bool asks_for_earlier = step_back > 0 && history.retry_held > 1 && history.retry_held % step_back == 0 &&
                                      attempt.earlier_checkpoints.front();
        // A checkpoint that kills a hero who does nothing would do so for ever.
        const bool is_trapped = history.is_idle && !sim.world.body_of(hero).alive() && was_killed_by_level(sim, hero);
        returns.steps_back = returns.steps_back || asks_for_earlier || is_trapped;
        returns.heroes[index] = is_down(sim.world, hero) || history.retry_held == 1 || asks_for_earlier;
    }
    return returns;
}

void bring_back(Attempt& attempt, const Sim& sim, const Returns& returns, std::span<const Command> commands) {
    constexpr Ticks moments = 4 * ticks_per_second;
    for (Player& hero : sim.world.heroes()) {
        const int deaths = is_down(sim.world, hero) && sim.mode().counts_deaths ? 1 : 0;
        hero.tally.deaths += deaths;
        attempt.deaths += deaths;
    }
    if (returns.steps_back) {
        give_up_checkpoint(attempt);
    }
    const bool is_everyone = std::cmp_equal(returns.heroes.count(), sim.world.hero_count);
    if (is_everyone) {
        restore_world(sim, *attempt.checkpoint);
    }
    for (int index = 0; index < sim.world.hero_count; ++index) {
        if (!returns.heroes[index]) {
            continue;
        }
        if (!is_everyone) {
            restore_hero(sim, index, *attempt.checkpoint);
        }
        Body& body = sim.world.body_of(sim.world.players[index]);
        revive(sim, body, commands[index].buttons);
        Attempt::HeroHistory& history = attempt.heroes[index];
        const bool seems_stuck = history.returned_at > 0 && attempt.clock - history.returned_at < moments &&
                                 attempt.earlier_checkpoints.front();
        history.returned_at = attempt.clock;
        history.is_idle = true;
        sim.announce(Event::Type::respawn, body, payload::Respawn{is_everyone, seems_stuck});
    }
}

} // namespace

void take_splits(Attempt& attempt, const Sim& sim) {
    for (const int number : sim.scratch.checkpoints_crossed) {
        if (std::ranges::count(attempt.splits, number, &Split::checkpoint) == 0) {
            attempt.splits.push_back({number, attempt.clock});
            sim.announce(Event::Type::split, toucher_in(sim.world), payload::Split{number});
        }
    }
}

void keep_checkpoints(Attempt& attempt, const Sim& sim, std::span<const Command> commands) {
    const World& world = sim.world;
    for (int index = 0; index < world.hero_count; ++index) {
        note_command(attempt.heroes[index], world.body_of(world.players[index]).motion, commands[index]);
    }
    if (!sim.scratch.checkpoints_crossed.empty()) {
        attempt.crossing = {
            std::min(toucher_in(world).motion.position.z, attempt.heroes[world.checkpoint_toucher].last_floor)};
    }
    if (const Returns returns = who_returns(attempt, sim); returns.heroes.any()) {
        bring_back(attempt, sim, returns, commands);
    } else if (world.checkpoint_touched > 0 && is_safe_to_save(sim, attempt.crossing, toucher_in(world))) {
        save_checkpoint(attempt, sim);
    }
}

} // namespace kheper
