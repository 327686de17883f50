#include "sim/mind/brain.hpp"

#include "sim/mind/actions.hpp"
#include "sim/mind/senses.hpp"
#include "sim/space.hpp"

#include <ranges>

namespace kheper {
namespace {

bool is_ready(const Weapon& weapon) {
    return weapon.def && weapon.cooldown == 0 && weapon.shots_left == 0 && weapon.reloading == 0;
}

/// Whether the body could run straight to `place`: nothing in the way, and a floor all along it.
bool has_floor_to(const Sim& sim, const Body& body, const Vec3& place) {
    const Moveset::Size& size = sim.defs[body.def].moves.size;
    const Box box = box_of(body, sim.defs).grown({-4, -4, 0}).moved(up * size.step);
    const Vec3 line = flat(place - body.motion.position);
    const int strides = 1 + static_cast<int>(length(line) / size.width);
    const auto has_floor = [&](int stride) {
        const Vec3 knee = body.motion.position + line * (stride + 1.0) / static_cast<double>(strides) + up * size.step;
        return is_safe_ground(sim, knee, 4 * size.step);
    };
    return place.z - body.motion.position.z < 2 * size.height &&
           !sweep_level(sim.level, sim.world, box, move_toward(line, Vec3{}, size.width)) &&
           std::ranges::all_of(std::views::iota(0, strides), has_floor);
}

bool is_met(const Sim& sim, const Body& body, Transition::Condition condition, double range) {
    using Condition = Transition::Condition;
    constexpr double on_target = 0.985; // The cosine of 10 degrees.
    const Mind& mind = body.mind;
    const auto to_foe = [&] { return mind.foe_at - eye_of(body, sim.defs); };
    switch (condition) {
    case Condition::always:
        return true;
    case Condition::sees_foe:
        return mind.sees_foe;
    case Condition::lost_foe:
        return !mind.sees_foe;
    case Condition::alarmed:
        return mind.alarmed;
    case Condition::foe_within:
        return mind.sees_foe && length(to_foe()) <= range;
    case Condition::foe_beyond:
        return mind.sees_foe && length(to_foe()) > range;
    case Condition::facing_foe:
        return mind.sees_foe && dot(direction(to_foe()), axes_of(aim_of(body)).forward) > on_target;
    case Condition::level_with_foe:
        return mind.sees_foe && (range == 0 || length(to_foe()) <= range) && has_floor_to(sim, body, mind.foe_at);
    case Condition::arrived:
        return mind.progress == Mind::Progress::arrived;
    case Condition::no_route:
        return mind.progress == Mind::Progress::no_route;
    case Condition::has_round:
        return mind.waypoint >= 0;
    case Condition::gun_empty:
        return body.kit.gun.def && (body.kit.gun.magazine == 0 || body.kit.gun.reloading > 0);
    case Condition::gun_ready:
        return is_ready(body.kit.gun) && body.kit.gun.magazine > 0 && !mind.is_screened;
    case Condition::ability_ready:
        return is_ready(body.kit.ability);
    case Condition::ability2_ready:
        return is_ready(body.kit.ability2);
    case Condition::hack_ready: {
        const Player* hacker = sim.world.player_in(body.id);
        return hacker != nullptr && hacker->hack.cooldown == 0 && body.motion.move != Move::hack;
    }
    }
    return false;
}

/// A spirit is on its way into it, or it waits for its owner to come back.
bool is_kept_still(const World& world, const Body& body) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.hack.flight.target == body.id || (player.home == body.id && player.body != body.id);
    });
}

void change_state(const Sim& sim, Body& body, const BrainDef& brain, Intent& intent) {
    Mind& mind = body.mind;
    const BrainState& from = brain.states[mind.state];
    const auto taken = std::ranges::find_if(from.transitions, [&](const Transition& transition) {
        constexpr auto warning = BrainState::Stance::winding_up;
        const bool attacks = from.stance == warning || brain.states[transition.to].stance == warning;
        const double slowness = attacks && body.team == Team::enemies ? sim.world.difficulty.reaction : 1;
        return mind.age >= transition.after * slowness && is_met(sim, body, transition.when, transition.distance) &&
               is_met(sim, body, transition.also, transition.distance);
    });
    if (taken == from.transitions.end()) {
        ++mind.age;
        return;
    }
    const BrainState& to = brain.states[taken->to];
    sim.announce(Event::Type::transition, body,
                 payload::Transition{mind.state, static_cast<int>(taken - from.transitions.begin())});
    if (to.stance == BrainState::Stance::winding_up && from.stance != to.stance) {
        sim.announce(Event::Type::wind_up, body);
    }
    act(sim, body, from.exit, intent);
    mind.state = taken->to;
    mind.age = 0;
    mind.alarmed = false;
    mind.progress = Mind::Progress::under_way;
    mind.lean = sim.world.random.chance(0.5) ? 1 : -1;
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
    act(sim, body, brain.states[body.mind.state].update, intent);
    body.obey(command_for(sim, body, intent));
}

} // namespace kheper
