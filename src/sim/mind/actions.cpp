#include "sim/mind/actions.hpp"

#include "sim/combat/targets.hpp"

namespace kheper {
namespace {

/// What the actions of a state add up to.
struct Intent {
    Aim aim;
    Vec3 stride{}; ///< Level; 1 is a full run.
    Buttons buttons;
};

Aim turned(Aim from, Aim to, double most) {
    return {.yaw = from.yaw + std::clamp(wrap_degrees(to.yaw - from.yaw), -most, most),
            .pitch = move_toward(from.pitch, to.pitch, most)};
}

/// Whether a stride that way ends on a floor, clear of lava and slime.
bool is_safe_to_walk(const Sim& sim, const Body& body, const Vec3& stride) {
    constexpr double stopping_time = 0.1; // s
    const Moveset::Size& size = sim.defs[body.def].moves.size;
    const double reach = size.width / 2 + length(body.motion.velocity) * stopping_time;
    const Vec3 knee = body.motion.position + direction(stride) * reach + up * size.step;
    const Vec3 down = -up * (2 * size.step + reach);
    const Touch floor = cast_at_level(sim.level, sim.world, knee, down, contents::stops_bodies);
    const Contents liquid = sim.level.liquids.contents_at(knee + down * floor.fraction + up);
    return floor && (liquid & (contents::lava | contents::slime)) == 0;
}

bool has_clear_shot(const Sim& sim, const Body& body) {
    const Vec3 eye = eye_of(body, sim.defs);
    const BodyId first = cast_shot(sim, {eye, body.mind.foe_at - eye, body.id}).body;
    return first == BodyId::none || first == sim.world.player;
}

/// Presses afresh for each shot, or for a charged weapon, holds on until the state ends.
void work_trigger(const Sim& sim, const Body& body, const Weapon& weapon, Button button, Intent& intent) {
    if (!weapon.def) {
        return;
    }
    const bool charges = sim.defs[weapon.def].trigger.mode == WeaponDef::Trigger::Mode::charged;
    if (charges || (weapon.cooldown <= 1 && !body.command.buttons.has(button) && has_clear_shot(sim, body))) {
        intent.buttons.add(button);
    }
}

void add(const Sim& sim, const Body& body, const Action& action, Intent& intent) {
    const Mind& mind = body.mind;
    const Vec3 to_foe = mind.foe_at - eye_of(body, sim.defs);
    const Vec3 toward = direction(flat(to_foe)) * action.effort;
    const double turn = sim.defs[mind.brain].turn_speed * action.effort * tick_seconds;
    switch (action.kind) {
    case Action::Kind::face_foe:
        intent.aim = turned(intent.aim, aim_along(to_foe), turn);
        break;
    case Action::Kind::approach:
        intent.stride += length(flat(to_foe)) > action.distance ? toward : Vec3{};
        break;
    case Action::Kind::keep_distance:
        intent.stride -= length(flat(to_foe)) < action.distance ? toward : Vec3{};
        break;
    case Action::Kind::strafe:
        intent.stride += right_of(toward) * mind.lean;
        break;
    case Action::Kind::look_around:
        intent.aim = turned(intent.aim, {.yaw = intent.aim.yaw + 90 * mind.lean}, turn);
        break;
    case Action::Kind::fire:
        work_trigger(sim, body, body.kit.gun, Button::fire, intent);
        break;
    case Action::Kind::melee:
        work_trigger(sim, body, body.kit.melee, Button::melee, intent);
        break;
    case Action::Kind::ability:
        work_trigger(sim, body, body.kit.ability, Button::ability, intent);
        break;
    case Action::Kind::ability2:
        work_trigger(sim, body, body.kit.ability2, Button::ability2, intent);
        break;
    case Action::Kind::reload:
        intent.buttons.add(Button::reload);
        break;
    }
}

} // namespace

Command act(const Sim& sim, const Body& body, std::span<const Action> actions) {
    Intent intent{.aim = body.command.aim(), .buttons = {}};
    for (const Action& action : actions) {
        add(sim, body, action, intent);
    }
    if (intent.stride != Vec3{} && body.motion.grounded && !is_safe_to_walk(sim, body, intent.stride)) {
        intent.stride = {};
    }
    Command command{.buttons = intent.buttons};
    command.set_aim(intent.aim);
    const Vec3 facing = heading_of(intent.aim.yaw);
    const Vec3 stride = limited(intent.stride, 1);
    command.set_stick({dot(stride, right_of(facing)), dot(stride, facing)});
    return command;
}

} // namespace kheper
