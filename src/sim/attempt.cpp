#include "sim/attempt.hpp"

#include "core/hash.hpp"
#include "sim/checkpoints.hpp"
#include "sim/combat/health.hpp"
#include "sim/heroes.hpp"
#include "sim/modes/mode.hpp"
#include "sim/step.hpp"

namespace kheper {
namespace {

/// With one life each, those who are down stay so, and watch the others.
void count_the_fallen(Attempt& attempt, const Sim& sim, bool is_over) {
    for (Player& hero : sim.world.heroes()) {
        Body& body = sim.world.body_of(hero);
        if (!is_over && is_down(sim.world, hero)) {
            kill(sim, body, BodyId::none, Event::Type::crumble);
            hero.hack = {};
        }
        if (!body.alive() && hero.tally.deaths == 0) {
            ++hero.tally.deaths;
            ++attempt.deaths;
        }
    }
}

void judge(Attempt& attempt, const Sim& sim, std::span<const Command> commands) {
    const World& world = sim.world;
    const GoalStatus goal = goal_status(sim);
    const bool has_one_life = sim.mode().death == ModeDef::Death::end;
    const auto is_out = [&](const Player& hero) { return is_down(world, hero); };
    const bool is_beaten =
        goal.has_failed || ((has_one_life || goal.is_won) && std::ranges::all_of(world.heroes(), is_out));
    if (world.finished || (is_beaten && goal.is_won)) {
        attempt.outcome = Outcome::finished;
        const Body* finisher = world.is_hero(sim.scratch.finisher) ? world.find(sim.scratch.finisher) : nullptr;
        sim.announce(Event::Type::finish, finisher != nullptr ? *finisher : world.player_body());
        return;
    }
    if (has_one_life) {
        count_the_fallen(attempt, sim, is_beaten);
    }
    if (is_beaten) {
        attempt.outcome = Outcome::lost;
        sim.announce(Event::Type::lost, world.player_body());
    } else if (!has_one_life) {
        keep_checkpoints(attempt, sim, commands);
    }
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

void advance_all(Attempt& attempt, std::span<const Command> commands, const Level& level, const Defs& defs,
                 Scratch& scratch, Events& events) {
    events.clear();
    if (attempt.outcome != Outcome::running) {
        return;
    }
    const Sim sim{level, defs, attempt.world, scratch, events};
    ++attempt.clock;
    step(sim, commands);
    take_splits(attempt, sim);
    judge(attempt, sim, commands);
    for (int number = 0; Event & event : events) {
        event.id = {attempt.clock, number++};
    }
}

std::uint64_t hash_of(const Attempt& attempt) {
    // Each earlier checkpoint is a past state of the world, which a run's hashes have already covered.
    const auto& [world, checkpoint, earlier, crossing, heroes, clock, deaths, splits, outcome] = attempt;
    return hash_of_all(world, *checkpoint, std::ranges::count(earlier, nullptr), crossing,
                       std::span(heroes).first(world.hero_count), clock, deaths, splits, outcome);
}

} // namespace kheper
