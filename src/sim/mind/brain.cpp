#include "sim/mind/brain.hpp"

#include "sim/mind/actions.hpp"
#include "sim/mind/conditions.hpp"
#include "sim/mind/director.hpp"
#include "sim/mind/senses.hpp"

namespace kheper {
namespace {

/// A spirit is on its way into it, or it waits for its owner to come back.
bool is_kept_still(const World& world, const Body& body) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.hack.flight.target == body.id || (player.home == body.id && player.body != body.id);
    });
}

bool is_wind_up(const BrainState& state) {
    return state.stance == BrainState::Stance::winding_up;
}

/// The number of the first transition that can be taken now, as BrainDef::transition_of counts them.
std::optional<int> choose_transition(const Sim& sim, Body& body, const BrainDef& brain) {
    const Mind& mind = body.mind;
    const BrainState& from = brain.states[mind.state];
    const auto from_any = static_cast<int>(brain.transitions.size());
    for (int number = 0; number < from_any + std::ssize(from.transitions); ++number) {
        const Transition& transition = brain.transition_of(mind.state, number);
        const BrainState& to = brain.states[transition.to];
        // Once an attack is fixed on its mark, its timing is part of its aim.
        const bool attacks = (is_wind_up(from) || is_wind_up(to)) && !from.keeps_mark;
        const double slowness = attacks && body.team == Team::enemies ? sim.world.difficulty.reaction : 1;
        if (mind.age < transition.after * slowness || (number < from_any && transition.to == mind.state) ||
            !are_conditions_met(sim, body, transition, number)) {
            continue;
        }
        if (!is_wind_up(to) || is_wind_up(from) || claim_turn(sim, body)) {
            return number;
        }
    }
    return std::nullopt;
}

void enter_state(const Sim& sim, Mind& mind, int state) {
    mind.state = state;
    mind.age = 0;
    mind.alarmed = false;
    mind.progress = Mind::Progress::under_way;
    mind.luck = sim.world.random.next();
    mind.lean = (mind.luck >> 63U) == 0 ? 1 : -1;
}

void change_state(const Sim& sim, Body& body, const BrainDef& brain, Intent& intent) {
    Mind& mind = body.mind;
    const std::optional<int> number = choose_transition(sim, body, brain);
    if (!number) {
        ++mind.age;
        return;
    }
    const Transition& taken = brain.transition_of(mind.state, *number);
    const BrainState& from = brain.states[mind.state];
    const BrainState& to = brain.states[taken.to];
    use_up(mind, taken);
    sim.announce(Event::Type::transition, body, payload::Transition{mind.state, *number});
    // A phase that comes only once must not be undone by a stagger.
    if (taken.is_once || (!is_wind_up(to) && !to.keeps_mark)) {
        mind.before_attack = taken.to;
    }
    if (is_wind_up(to) && !is_wind_up(from)) {
        sim.announce(Event::Type::wind_up, body);
    }
    act(sim, body, from.exit, intent);
    if (!to.keeps_mark) {
        mind.mark.reset();
    }
    enter_state(sim, mind, taken.to);
    act(sim, body, to.enter, intent);
}

} // namespace

void think(const Sim& sim, Body& body) {
    if (!body.mind.brain || body.timers.reel > 0 || is_kept_still(sim.world, body)) {
        body.relax();
        return;
    }
    const BrainDef& brain = sim.defs[body.mind.brain];
    Intent intent;
    look_for_foe(sim, body);
    change_state(sim, body, brain, intent);
    hold_turn(sim, body);
    act(sim, body, brain.states[body.mind.state].update, intent);
    body.obey(command_for(sim, body, intent));
}

bool is_winding_up(const Body& body, const Defs& defs) {
    return body.mind.brain && body.timers.reel == 0 && is_wind_up(defs[body.mind.brain].states[body.mind.state]);
}

void break_off_attack(Body& body, const Defs& defs) {
    Mind& mind = body.mind;
    if (mind.brain && (is_wind_up(defs[mind.brain].states[mind.state]) || mind.mark)) {
        mind.state = mind.before_attack;
        mind.age = 0;
    }
    mind.mark.reset();
    mind.turn = 0;
}

} // namespace kheper
