#include "sim/mind/director.hpp"

#include "sim/heroes.hpp"
#include "sim/mind/brain.hpp"

namespace kheper {
namespace {

double turn_cost_of(const Sim& sim, const Body& body) {
    return sim.world.difficulty.turns > 0 && body.team == Team::enemies ? sim.defs[body.mind.brain].turn_cost : 0;
}

bool is_behind_hero(const Sim& sim, const Body& body) {
    constexpr double edge_of_view = 0.5; // The cosine of 60 degrees.
    const Body& hero = nearest_hero_body(sim.world, body.motion.position);
    return dot(direction(flat(body.motion.position - hero.motion.position)), heading_of(hero.head.yaw)) < edge_of_view;
}

} // namespace

bool claim_turn(const Sim& sim, Body& body) {
    Mind& mind = body.mind;
    const double cost = turn_cost_of(sim, body);
    // A turn is for one wind-up. One that is still held from the last has `waited` running again.
    if (cost == 0 || (mind.turn > 0 && mind.waited == 0)) {
        return true;
    }
    mind.waited += is_behind_hero(sim, body) ? sim.defs.rules.director.unseen_priority : 1;
    // A cheap attack is a close one, whose chance soon passes.
    if (Scratch::Turns& turns = sim.scratch.turns; turns.next == BodyId::none || mind.waited / cost > turns.claim) {
        turns.next = body.id;
        turns.claim = mind.waited / cost;
    }
    return false;
}

void hold_turn(const Sim& sim, Body& body) {
    if (body.mind.turn > 0) {
        const bool is_using = is_winding_up(body, sim.defs);
        body.mind.turn = is_using ? sim.defs.rules.director.hold + 1 : body.mind.turn - 1;
        body.mind.waited = is_using ? 1 : body.mind.waited;
        sim.scratch.turns.taken += turn_cost_of(sim, body);
    }
}

void hand_out_turn(const Sim& sim) {
    World& world = sim.world;
    const Scratch::Turns turns = std::exchange(sim.scratch.turns, {});
    count_down(world.turn_pause);
    Body* next = world.find(turns.next);
    if (next == nullptr || world.turn_pause > 0) {
        return;
    }
    const double cost = turn_cost_of(sim, *next);
    // One that costs more than there is still gets to attack, alone.
    if (turns.taken == 0 || turns.taken + cost <= world.difficulty.turns * world.hero_count) {
        constexpr Ticks time_to_begin = 3;
        next->mind.turn = time_to_begin;
        next->mind.waited = 0;
        world.turn_pause = static_cast<Ticks>(sim.defs.rules.director.spacing * cost / world.hero_count);
    }
}

} // namespace kheper
