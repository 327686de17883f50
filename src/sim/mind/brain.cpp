#include "sim/mind/brain.hpp"

#include "sim/mind/actions.hpp"
#include "sim/mind/senses.hpp"

namespace kheper {
namespace {

bool holds(const Transition& transition, const Body& body) {
    const Mind& mind = body.mind;
    const auto gap = [&] { return distance(body.motion.position, mind.foe_at); };
    switch (transition.when) {
    case Transition::Condition::always:
        return true;
    case Transition::Condition::sees_foe:
        return mind.sees_foe;
    case Transition::Condition::lost_foe:
        return !mind.sees_foe;
    case Transition::Condition::alarmed:
        return mind.alarmed;
    case Transition::Condition::foe_within:
        return mind.sees_foe && gap() <= transition.distance;
    case Transition::Condition::foe_beyond:
        return mind.sees_foe && gap() > transition.distance;
    case Transition::Condition::gun_empty:
        return body.kit.gun.def && (body.kit.gun.magazine == 0 || body.kit.gun.reloading > 0);
    }
    return false;
}

void change_state(const Sim& sim, Body& body, const BrainDef& brain) {
    Mind& mind = body.mind;
    const std::vector<Transition>& transitions = brain.states[mind.state].transitions;
    const auto taken = std::ranges::find_if(transitions, [&](const Transition& transition) {
        return mind.age >= transition.after && holds(transition, body);
    });
    if (taken == transitions.end()) {
        ++mind.age;
        return;
    }
    const auto winds_up = [&](int state) { return brain.states[state].stance == BrainState::Stance::winding_up; };
    if (winds_up(taken->to) && !winds_up(mind.state)) {
        sim.announce(Event::Type::wind_up, body);
    }
    mind.state = taken->to;
    mind.age = 0;
    mind.alarmed = false;
    mind.lean = sim.world.random.chance(0.5) ? 1 : -1;
}

} // namespace

void think(const Sim& sim, Body& body) {
    if (!body.mind.brain || body.timers.reel > 0 || body.id == sim.world.hack.flight.target) {
        body.relax();
        return;
    }
    const BrainDef& brain = sim.defs[body.mind.brain];
    look_for_foe(sim, body);
    change_state(sim, body, brain);
    body.obey(act(sim, body, brain.states[body.mind.state].actions));
}

} // namespace kheper
