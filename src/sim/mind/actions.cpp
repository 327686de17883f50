#include "sim/mind/actions.hpp"

#include "sim/combat/kit.hpp"
#include "sim/combat/mark.hpp"
#include "sim/combat/targets.hpp"
#include "sim/mind/aiming.hpp"
#include "sim/mind/errands.hpp"
#include "sim/mind/positions.hpp"
#include "sim/rules/signals.hpp"

namespace kheper {
namespace {

bool has_clear_shot(const Sim& sim, const Body& body) {
    const Vec3 eye = eye_of(body, sim.defs);
    const Body* first = sim.world.find(
        cast_shot(sim, {eye, (body.mind.mark ? body.mind.mark->place : body.mind.foe_at) - eye, body.id}).body);
    return first == nullptr || first->team != body.team;
}

/// Presses afresh for each shot, or for a charged weapon, holds on until the state ends.
void work_trigger(const Sim& sim, const Body& body, const Weapon& weapon, Button button, Intent& intent) {
    if (!weapon.def) {
        return;
    }
    const WeaponDef& def = sim.defs[weapon.def];
    const bool is_sent = def.delivery.kind != WeaponDef::Delivery::Kind::self &&
                         (def.delivery.kind != WeaponDef::Delivery::Kind::arc || !body.mind.mark);
    const bool is_ready = weapon.cooldown <= 1 && weapon.shots_left == 0 && !body.command.buttons.has(button);
    if (def.trigger.mode == WeaponDef::Trigger::Mode::charged ||
        (is_ready && (!is_sent || has_clear_shot(sim, body)))) {
        intent.buttons.add(button);
    }
}

/// As nearly away from the foe as has a floor for a blink's length; straight up if no way has.
Vec3 way_to_safe_ground(const Sim& sim, const Body& body) {
    const double away = aim_along(body.motion.position - body.mind.foe_at).yaw;
    for (const double turn : {0, 50, -50, 100, -100, 150, -150}) {
        const Vec3 way = heading_of(away + turn);
        const auto has_floor = [&](double range) {
            return is_safe_ground(sim, eye_of(body, sim.defs) + way * range, 200);
        };
        if (std::ranges::all_of(std::array{128.0, 256.0, 352.0, 416.0}, has_floor)) {
            return way;
        }
    }
    return up + heading_of(body.facing) / 100.0;
}

/// Toward the vantage in sight that is farthest from the foe, or with none, toward safe ground.
Vec3 way_to_vantage(const Sim& sim, const Body& body, double reach) {
    const Vec3 eye = eye_of(body, sim.defs);
    Vec3 best = way_to_safe_ground(sim, body);
    double farthest = distance(body.motion.position, body.mind.foe_at) + 64;
    for (const Vec3& vantage : sim.level.vantages) {
        const Vec3 line = vantage - body.motion.position;
        const double safety = distance(vantage, body.mind.foe_at);
        if (safety > farthest && length(line) <= reach &&
            !cast_at_level(sim.level, sim.world, eye, line, contents::stops_bodies)) {
            farthest = safety;
            best = line;
        }
    }
    return best;
}

/// Toward the nearest body in sight that a hacker could take.
std::optional<Vec3> way_to_host(const Sim& sim, const Body& body) {
    const Player* hacker = sim.world.player_in(body.id);
    if (hacker == nullptr) {
        return std::nullopt;
    }
    const Vec3 eye = eye_of(body, sim.defs);
    double nearest = sim.defs.rules.hack.range;
    std::optional<Vec3> way;
    for (const Body& host : sim.world.bodies) {
        const Vec3 line = box_of(host, sim.defs).centre() - eye;
        if (length(line) < nearest && can_be_taken(sim.world, sim.defs, *hacker, host) &&
            !cast_at_level(sim.level, sim.world, eye, line, contents::stops_hack)) {
            nearest = length(line);
            way = line;
        }
    }
    return way;
}

/// Only with a mark, or a press that was held would step out.
void work_hack_button(const Sim& sim, const Body& body, Intent& intent) {
    if (const Player* hacker = sim.world.player_in(body.id); hacker != nullptr && hacker->hack.marked != BodyId::none) {
        intent.buttons.add(Button::hack);
    }
}

void equip(const Sim& sim, Body& body, const Action& action) {
    const WeaponId choice = action.choices[sim.world.random.below(static_cast<int>(action.choices.size()))];
    body.kit.in(action.weapon) = fresh_weapon(choice, sim.defs);
}

/// Straight there, and no farther than `distance` short of it.
Stride stride_to_mark(const Sim& sim, const Body& body, double distance) {
    const Vec3 line = (body.mind.mark ? body.mind.mark->place : body.mind.foe_at) - box_of(body, sim.defs).centre();
    const Vec3 way = sim.defs[body.def].moves.flight.enabled ? line : flat(line);
    return {length(way) > distance ? direction(way) : Vec3{}};
}

// NOLINTBEGIN(readability-avoid-return-with-void-value): one line for each action
void add_action(const Sim& sim, Body& body, const Action& action, Intent& intent) {
    using Kind = Action::Kind;
    const Mind& mind = body.mind;
    const Vec3 eye = eye_of(body, sim.defs);
    const Vec3 to_foe = mind.foe_at - eye;
    const Vec3 toward = direction(flat(to_foe)) * action.effort;
    const bool has_line = mind.sees_foe && !mind.is_screened;
    const auto look = [&](Aim aim) {
        intent.look = aim;
        intent.turn_effort = action.effort;
    };
    switch (action.kind) {
    case Kind::face_foe:
        return look(aim_along(to_foe));
    case Kind::lead_foe:
        return look(aim_to_hit(sim, body, action.weapon, lead_foe(sim, body, action)));
    case Kind::face_vantage:
        return look(aim_along(way_to_vantage(sim, body, action.distance)));
    case Kind::look_around:
        return look({.yaw = aim_of(body).yaw + 90 * mind.lean});
    case Kind::approach:
        return intent.add(go_to(sim, body, mind.foe_at, has_line ? action.distance : std::min(action.distance, 48.0)),
                          action.effort);
    case Kind::charge:
        return intent.add({axes_of(aim_of(body)).forward}, action.effort);
    case Kind::keep_distance:
        return intent.add({-toward}, !mind.is_screened && length(flat(to_foe)) < action.distance ? 1 : 0);
    case Kind::strafe:
        return intent.add({right_of(toward)}, mind.is_screened ? 0 : mind.lean);
    case Kind::climb:
        return intent.add({up}, -to_foe.z < action.distance ? action.effort : 0);
    case Kind::patrol:
        return patrol(sim, body, action, intent);
    case Kind::wander:
        return wander(sim, body, action, intent);
    case Kind::fire:
        return work_trigger(sim, body, body.kit.gun, Button::fire, intent);
    case Kind::melee:
        return work_trigger(sim, body, body.kit.melee, Button::melee, intent);
    case Kind::ability:
        return work_trigger(sim, body, body.kit.ability, Button::ability, intent);
    case Kind::ability2:
        return work_trigger(sim, body, body.kit.ability2, Button::ability2, intent);
    case Kind::reload:
        return intent.buttons.add(Button::reload);
    case Kind::jump:
        return intent.buttons.add(Button::jump);
    case Kind::dash:
        return intent.buttons.add(Button::dash);
    case Kind::face_host:
        return look(aim_along(way_to_host(sim, body).value_or(to_foe)));
    case Kind::hack:
        return work_hack_button(sim, body, intent);
    case Kind::mark_foe:
        return mark_foe(sim, body, action);
    case Kind::face_mark:
        return look(mind.mark ? aim_to_hit(sim, body, mind.mark->weapon, mind.mark->place) : aim_along(to_foe));
    case Kind::go_to_mark:
        return intent.add(stride_to_mark(sim, body, action.distance), action.effort);
    case Kind::intercept:
        return intercept(sim, body, action, intent);
    case Kind::surround:
        return surround(sim, body, action, intent);
    case Kind::follow_ally:
        return follow_ally(sim, body, action, intent);
    case Kind::run_wall:
        return run_wall(sim, body, action, intent);
    case Kind::slide:
        return intent.buttons.add(Button::slide);
    case Kind::equip:
        return equip(sim, body, action);
    case Kind::signal:
        return send_signal(sim, action.signal);
    }
}
// NOLINTEND(readability-avoid-return-with-void-value)

} // namespace

void act(const Sim& sim, Body& body, std::span<const Action> actions, Intent& intent) {
    for (const Action& action : actions) {
        add_action(sim, body, action, intent);
    }
}

} // namespace kheper
