#include "bots/solver/rollout_policy.hpp"

#include "bots/solver/weighted_sampler.hpp"
#include "sim/side_on.hpp"

namespace kheper {
namespace {

bool is_at_hand(const Weapon& weapon, const Defs& defs) {
    constexpr Ticks soon = ticks_per_second / 4;
    return weapon.def && weapon.cooldown < soon && weapon.reloading < soon &&
           (defs[weapon.def].ammo.magazine == 0 || weapon.magazine + weapon.reserve > 0);
}

const Weapon& weapon_on(Button button, const Kit& kit) {
    if (button == Button::ability || button == Button::ability2) {
        return button == Button::ability ? kit.ability : kit.ability2;
    }
    return button == Button::fire && kit.gun.def ? kit.gun : kit.melee;
}

/// A quarter of the way there each tick, and all of it once that is little.
double turned_toward(double from, double to) {
    constexpr double fastest = 10; // Degrees a tick.
    const double gap = wrap_degrees(to - from);
    return from + std::clamp(std::abs(gap) < 0.6 ? gap : gap / 4, -fastest, fastest);
}

bool has_dash_left(const Motion& motion, const Moveset& moves) {
    return motion.states.stamina.charges > 0 || (moves.platformer.enabled && !motion.states.air_dash.is_spent);
}

/// A dancer's spent press is a hover.
bool has_jump_left(const Motion& motion, const Moveset& moves) {
    return moves.platformer.enabled || motion.grounded || motion.states.jump.air_jumps > 0 ||
           motion.states.jump.late > 0 || motion.states.wall.late > 0;
}

} // namespace

Button RolloutPolicy::choose_weapon(std::initializer_list<Button> buttons) {
    WeightedSampler weapons(random_, rollout_.player().kit.spare.def ? Button::swap : *buttons.begin());
    for (const Button button : buttons) {
        const bool usable = rollout_.context().bans.allows(button) &&
                            is_at_hand(weapon_on(button, rollout_.player().kit), rollout_.context().defs);
        weapons.offer(button, usable ? 1 : 0);
    }
    return weapons.winner;
}

RolloutPolicy::Kind RolloutPolicy::choose_kind(bool has_victim, bool has_host, bool is_urgent) {
    const SearchContext& context = rollout_.context();
    const Body& player = rollout_.player();
    const Motion& motion = player.motion;
    const Moveset& moves = context.defs[player.def].moves;
    const auto can = [&](Button button, bool able) { return able && context.bans.allows(button) ? 1.0 : 0.0; };
    const bool has_stamina = has_dash_left(motion, moves);
    const bool has_jump = has_jump_left(motion, moves);
    const bool rises_by_holding = moves.flight.enabled || motion.liquid != contents::air;
    const bool has_ability =
        is_at_hand(player.kit.ability, context.defs) || is_at_hand(player.kit.ability2, context.defs);
    const bool has_launcher = player.kit.gun.def && context.defs[player.kit.gun.def].delivery.is_explosive();
    const bool is_rooted = moves.run.speed == 0 && !moves.flight.enabled;

    WeightedSampler kinds(random_, Kind::run);
    kinds.offer(Kind::run, motion.move == Move::wall_run ? 12 : 4);
    kinds.offer(Kind::jump, 5 * can(Button::jump, has_jump));
    kinds.offer(Kind::hop, (rises_by_holding ? 5 : 1) * can(Button::jump, true));
    kinds.offer(Kind::dash, (moves.platformer.enabled && motion.grounded ? 8 : 2.5) *
                                can(Button::dash, moves.dash.enabled && has_stamina));
    const bool can_keep_dash = moves.dash.enabled && moves.dash.jump_keeps > 0 && !moves.platformer.enabled &&
                               motion.grounded && motion.states.stamina.charges > 1;
    kinds.offer(Kind::dash_jump, 2 * can(Button::dash, can_keep_dash) * can(Button::jump, true));
    kinds.offer(Kind::slide, (motion.grounded ? 3 : 0.5) * can(Button::slide, moves.slide.enabled || rises_by_holding));
    kinds.offer(Kind::pound, 1.5 * can(Button::slide, moves.pound.enabled && has_stamina && !motion.grounded));
    kinds.offer(Kind::attack, (has_victim ? 1 : 0) * (is_urgent ? 20 : 1));
    kinds.offer(Kind::hack, has_host ? 2.5 : 0);
    kinds.offer(Kind::blast_jump, (has_launcher ? 2 : 0) + (has_ability ? 0.4 : 0));
    kinds.offer(Kind::cast, has_ability ? 0.8 : 0);
    kinds.offer(Kind::step_out, (is_rooted ? 6 : 0.15) * (context.defs[context.level.mode].allows_hack ? 1 : 0) *
                                    can(Button::hack, player.def != context.defs.rules.spirit));
    kinds.offer(Kind::wait, motion.footing.machine >= 0 ? 3 : 0.3);
    return kinds.winner;
}

void RolloutPolicy::plan(Kind kind, const std::optional<Aimpoint>& victim, const std::optional<Aimpoint>& host) {
    const Moveset& moves = rollout_.context().defs[rollout_.player().def].moves;
    const auto press = [&](Button button, Ticks hold, Ticks least, Ticks most) {
        act_.buttons.add(button);
        act_.hold = hold;
        act_.left = least + random_.below(most - least);
    };
    const auto perhaps_until = [&](Until until, double chance) {
        if (random_.chance(chance)) {
            act_.until = until;
            act_.left = ticks_per_second;
        }
    };
    switch (kind) {
    case Kind::run:
        act_.left = 4 + random_.below(50);
        perhaps_until(rollout_.player().motion.grounded ? Until::edge : Until::landing, 0.4);
        break;
    case Kind::jump:
        // Where letting go cuts a jump or a dash short, it is mostly held.
        press(Button::jump, moves.jump.cut < 1 ? 4 + random_.below(110) : 1, 4, 70);
        perhaps_until(Until::apex, 0.4);
        break;
    case Kind::hop:
        press(Button::jump, forever, 20, 100);
        break;
    case Kind::dash:
        press(Button::dash, moves.platformer.enabled ? 60 : 1, moves.platformer.enabled ? 2 : 17,
              moves.platformer.enabled ? 54 : 32);
        if (moves.platformer.enabled && !rollout_.player().motion.grounded && random_.chance(0.4)) {
            act_.look = Aim{0, course_.pitch < -20 ? -steepest_pitch : steepest_pitch};
        }
        break;
    case Kind::dash_jump:
        press(Button::dash, 1, moves.dash.duration + 4, moves.dash.duration + 70);
        act_.jumps_at = 2 + random_.below(std::max(moves.dash.duration - 3, 1));
        break;
    case Kind::slide:
        press(Button::slide, forever, 3, 60);
        perhaps_until(Until::edge, 0.3);
        break;
    case Kind::pound:
        press(Button::slide, 2, 10, 80);
        perhaps_until(Until::apex, 0.7);
        break;
    case Kind::attack:
        press(choose_weapon({Button::fire, Button::fire, Button::fire, Button::fire, Button::melee, Button::ability,
                             Button::ability2}),
              forever, 12, 90);
        act_.taps =
            rollout_.player().kit.gun.def &&
            rollout_.context().defs[rollout_.player().kit.gun.def].trigger.mode == WeaponDef::Trigger::Mode::single;
        act_.target = victim;
        break;
    case Kind::hack:
        press(Button::hack, forever, 30, 60);
        act_.target = host;
        break;
    case Kind::blast_jump:
        press(choose_weapon({Button::fire, Button::fire, Button::ability}), 1, 24, 60);
        act_.buttons.add(Button::jump);
        act_.look = Aim{random_.chance(0.5) ? 0.0 : 180.0, random_.between(-90, -55)};
        break;
    case Kind::cast:
        press(choose_weapon({Button::ability, Button::ability2}), 1, 10, 60);
        act_.look = Aim{0, course_.pitch + random_.between(-15, 45)};
        act_.target = choose_vantage(rollout_, course_.yaw);
        break;
    case Kind::step_out:
        press(Button::hack, forever, rollout_.context().defs.rules.hack.step_out + 16,
              rollout_.context().defs.rules.hack.step_out + 20);
        act_.look = Aim{0, -40};
        break;
    case Kind::wait:
        act_.left = 10 + random_.below(140);
        act_.moves = false;
        break;
    }
}

void RolloutPolicy::begin_act() {
    const Motion& motion = rollout_.player().motion;
    const Act before = std::exchange(act_, {});
    if (before.age > 0 && random_.chance(0.6)) {
        act_.steers = before.steers;
        act_.veer = before.veer;
    } else if (random_.chance(waywardness_)) {
        // As it is going, or anywhere at all.
        act_.steers = false;
        const bool carries_on = length(flat(motion.velocity)) > 100 && random_.chance(0.6);
        course_ = {carries_on ? aim_along(motion.velocity).yaw + random_.between(-12, 12) : random_.between(-180, 180),
                   0};
    } else if (random_.chance(0.4)) {
        act_.veer = random_.between(-1, 1) * (10 + 70 * waywardness_);
    }
    if (act_.steers) {
        course_ = aim_along(beacon_(motion.position) - motion.position);
        course_.yaw += act_.veer;
    }
    const auto [victim, is_urgent] = choose_victim(rollout_);
    const std::optional<Aimpoint> host = choose_host(rollout_, course_.yaw);
    plan(choose_kind(victim.has_value(), host.has_value(), is_urgent), victim, host);
}

bool RolloutPolicy::is_act_over() const {
    const Body& player = rollout_.player();
    const Motion& motion = player.motion;
    const bool has_lost_target =
        act_.target && act_.target->body != BodyId::none &&
        (act_.target->body == player.id || rollout_.world().find(act_.target->body) == nullptr);
    if (act_.left == 0 || has_lost_target) {
        return true;
    }
    switch (act_.until) {
    case Until::edge:
        return !motion.grounded || (act_.age > 2 && motion.brushed != Vec3{});
    case Until::apex:
        return act_.age > 2 && motion.move == Move::free && !motion.grounded && motion.velocity.z <= 0;
    case Until::landing:
        return motion.grounded;
    case Until::time:
        break;
    }
    return false;
}

Aim RolloutPolicy::wanted_aim() const {
    const Defs& defs = rollout_.context().defs;
    const Body& player = rollout_.player();
    if (act_.target) {
        Vec3 place = act_.target->place;
        if (const Body* body = rollout_.world().find(act_.target->body)) {
            const bool throws =
                player.kit.gun.def && act_.buttons.has(Button::fire) && defs[player.kit.gun.def].delivery.speed > 0;
            const double flight =
                throws ? distance(place, player.motion.position) / defs[player.kit.gun.def].delivery.speed : 0;
            place = box_of(*body, defs).centre() + body->motion.velocity * flight;
        }
        const Aim aim = aim_along(place - eye_of(player, defs));
        return {aim.yaw, aim.pitch - player.kit.recoil};
    }
    if (act_.look && act_.hold != 0) {
        return {course_.yaw + act_.look->yaw, std::clamp(act_.look->pitch, -steepest_pitch, steepest_pitch)};
    }
    // A throw leaves the hand a little after the press, so the look lingers until it has.
    if (act_.look &&
        std::ranges::any_of(player.kit.all(), [](const Weapon* weapon) { return weapon->shots_left > 0; })) {
        return player.command.aim();
    }
    const bool goes_where_it_looks = defs[player.def].moves.flight.enabled || player.motion.liquid != contents::air;
    return {course_.yaw, goes_where_it_looks ? course_.pitch : 0};
}

Command RolloutPolicy::next() {
    const Body& player = rollout_.player();
    if (is_act_over()) {
        begin_act();
    } else if (act_.steers && act_.age % 12 == 0) {
        course_ = aim_along(beacon_(player.motion.position) - player.motion.position);
        course_.yaw += act_.veer;
    }
    const Aim wanted = wanted_aim();
    // Side on, there is no head to turn: the stick says it all.
    const bool is_side_on = rollout_.context().defs[rollout_.context().level.mode].is_side_on();
    const Aim now = is_side_on ? wanted : player.command.aim();
    const Aim aim{turned_toward(now.yaw, wanted.yaw), turned_toward(now.pitch, wanted.pitch)};
    Command command;
    command.set_aim(is_side_on ? Aim{} : aim);
    // The stick holds the course wherever the head is turned.
    const Vec3 way = heading_of(course_.yaw - aim.yaw);
    const Vec2 stick = is_side_on ? side_on_stick({course_.yaw, aim.pitch}) : Vec2{-way.y, way.x};
    command.set_stick(act_.moves ? stick : Vec2{});

    const double slack = act_.target ? 3 : 8;
    const bool is_aimed = (!act_.target && !act_.look) ||
                          std::abs(wrap_degrees(wanted.yaw - aim.yaw)) + std::abs(wanted.pitch - aim.pitch) < slack;
    // A press needs a release before it.
    const bool is_still_down =
        act_.age == 0 && act_.hold > 0 && act_.buttons.without(player.command.buttons) != act_.buttons;
    if (is_aimed && !is_still_down && act_.hold != 0 && (!act_.taps || act_.age % 8 < 4)) {
        command.buttons = act_.buttons;
        count_down(act_.hold);
    }
    if (act_.age == act_.jumps_at) {
        command.buttons.add(Button::jump);
    }
    ++act_.age;
    count_down(act_.left);
    return command;
}

} // namespace kheper
