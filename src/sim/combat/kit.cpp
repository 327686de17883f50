#include "sim/combat/kit.hpp"

#include "sim/combat/ammunition.hpp"
#include "sim/combat/deliveries.hpp"
#include "sim/combat/hit.hpp"
#include "sim/mind/senses.hpp"

namespace kheper {
namespace {

using TriggerMode = WeaponDef::Trigger::Mode;

/// A tap this soon before a weapon is ready still fires it.
constexpr Ticks early_pull = ticks_per_second / 10;

constexpr Ticks throw_pause = ticks_per_second / 2;

struct Finger {
    bool held = false;
    bool pressed = false;
};

Finger finger_on(const Body& body, Button button) {
    return {body.command.buttons.has(button), body.pressed.has(button)};
}

Event::Type event_of(WeaponId::Rack rack) {
    constexpr std::array events{Event::Type::fire, Event::Type::melee, Event::Type::ability};
    return events[static_cast<std::size_t>(rack)];
}

void fire(const Sim& sim, Body& body, Weapon& weapon) {
    const WeaponDef& def = sim.defs[weapon.def];
    const WeaponDef::Trigger& trigger = def.trigger;
    const double charge = trigger.mode == TriggerMode::charged ? share_of(weapon.charged, trigger.charge) : 1;
    if (weapon.shots_left == trigger.burst) {
        strike(sim, hit_on_self(body), def.own_effects);
    }
    weapon.magazine -= def.ammo.magazine > 0 ? 1 : 0;
    weapon.shots_left = is_empty(weapon, def) ? 0 : weapon.shots_left - 1;
    weapon.winding = weapon.shots_left > 0 ? trigger.burst_interval : 0;
    weapon.charged = weapon.shots_left > 0 ? weapon.charged : 0;
    weapon.beaming = def.delivery.kind == WeaponDef::Delivery::Kind::beam ? def.delivery.duration : 0;

    sim.announce(event_of(weapon.def.rack), body.id, eye_of(body, sim.defs),
                 payload::Shot{weapon.def, axes_of(aim_of(body)).forward});
    const bool landed = deliver(sim, body, weapon.def, charge);
    const bool surges = body.timers.surge > 0 && weapon.def.rack != WeaponId::Rack::ability;
    const double rate = (weapon.def.rack == WeaponId::Rack::gun ? sim.world.boost(body.id, Stat::fire_rate) : 1) *
                        (surges ? sim.defs.rules.surge.fire_rate : 1);
    const auto interval = static_cast<Ticks>(std::lround(trigger.interval / rate));
    weapon.cooldown = trigger.must_hit && !landed ? std::min(interval, 2 * early_pull) : interval;
    body.kit.recoil += trigger.recoil;
    make_noise(sim, body, def.noise);
}

/// Whether the trigger asks for a new pull now. A charged one gathers its charge here.
bool is_pulled(Weapon& weapon, const WeaponDef::Trigger& trigger, Finger finger) {
    if (trigger.mode != TriggerMode::charged) {
        return weapon.pulled || (finger.held && trigger.mode == TriggerMode::automatic);
    }
    if (finger.held) {
        weapon.charged = std::min(weapon.charged + 1, std::max(trigger.charge, 1));
    }
    return !finger.held && (weapon.charged > 0 || weapon.pulled);
}

void sustain_beam(const Sim& sim, Body& body, Weapon& weapon) {
    const WeaponDef::Delivery& delivery = sim.defs[weapon.def].delivery;
    count_down(weapon.beaming);
    if (weapon.beaming > 0 && (delivery.duration - weapon.beaming) % delivery.pulse == 0) {
        deliver(sim, body, weapon.def, 1);
    }
}

void work_weapon(const Sim& sim, Body& body, Weapon& weapon, Finger finger) {
    if (!weapon.def || !body.alive()) {
        return;
    }
    const WeaponDef& def = sim.defs[weapon.def];
    count_down(weapon.cooldown);
    count_down(weapon.winding);
    sustain_beam(sim, body, weapon);
    work_ammunition(sim, body, weapon);

    const Ticks wait = std::max(weapon.cooldown, weapon.reloading);
    weapon.pulled = finger.pressed || (weapon.pulled && (finger.held || wait <= early_pull));
    if (weapon.shots_left == 0 && wait == 0) {
        if (is_empty(weapon, def)) {
            if (std::exchange(weapon.pulled, false)) {
                sim.announce(Event::Type::dry_fire, body);
            }
        } else if (is_pulled(weapon, def.trigger, finger)) {
            weapon.pulled = false;
            weapon.shots_left = def.trigger.burst;
            weapon.winding = def.trigger.wind_up;
            lunge(sim, body, def);
            if (&weapon != &body.kit.gun && def.delivery.is_explosive()) {
                body.kit.throwing = def.trigger.wind_up + throw_pause;
            }
        }
    }
    if (weapon.shots_left > 0 && weapon.winding == 0) {
        fire(sim, body, weapon);
    }
}

/// Whether, with no button down, a tick would leave it as it is.
bool is_idle(const Weapon& weapon, const Defs& defs) {
    const Ticks timers = weapon.winding | weapon.charged | weapon.beaming | weapon.cooldown | weapon.reloading;
    if (!weapon.def || weapon.def.rack != WeaponId::Rack::gun) {
        return timers == 0 && weapon.shots_left == 0 && !weapon.pulled;
    }
    const WeaponDef::Ammo& ammo = defs[DefId<GunDef>{weapon.def.key}].ammo;
    return timers == 0 && weapon.shots_left == 0 && !weapon.pulled && weapon.magazine > 0 &&
           (ammo.recharge == 0 || weapon.reserve >= ammo.reserve);
}

void swap_guns(const Sim& sim, Body& body) {
    Kit& kit = body.kit;
    kit.gun.interrupt();
    kit.gun.reloading = 0;
    std::swap(kit.gun, kit.spare);
    kit.gun.cooldown = std::max(kit.gun.cooldown, sim.defs.rules.swap_time);
    sim.announce(Event::Type::swap, body);
}

} // namespace

Weapon fresh_weapon(WeaponId id, const Defs& defs) {
    return id ? Weapon{.def = id, .magazine = defs[id].ammo.magazine, .reserve = defs[id].ammo.reserve} : Weapon{};
}

Kit fresh_kit(const BodyDef& body, const Defs& defs) {
    using Rack = WeaponId::Rack;
    const auto loaded = [&](Rack rack, DefKey key) { return fresh_weapon({rack, key}, defs); };
    return {.gun = loaded(Rack::gun, body.gun),
            .spare = loaded(Rack::gun, body.gun2),
            .melee = loaded(Rack::melee, body.melee),
            .ability = loaded(Rack::ability, body.ability),
            .ability2 = loaded(Rack::ability, body.ability2)};
}

void work_kit(const Sim& sim, Body& body) {
    Kit& kit = body.kit;
    const auto is_weapon_idle = [&](const Weapon* weapon) { return is_idle(*weapon, sim.defs); };
    if (body.motion.move == Move::hack || (body.command.buttons == Buttons{} && kit.recoil == 0 && kit.throwing == 0 &&
                                           kit.whiffed == 0 && std::ranges::all_of(kit.all(), is_weapon_idle))) {
        return;
    }
    count_down(kit.whiffed);
    kit.recoil = move_toward(kit.recoil, 0, (1 + kit.recoil) * sim.defs.rules.recoil_recovery * tick_seconds);
    if (kit.spare.def && body.pressed.has(Button::swap)) {
        swap_guns(sim, body);
    }
    // Fire that is merely held would burst a grenade as it left the hand.
    count_down(kit.throwing);
    Finger trigger = finger_on(body, Button::fire);
    trigger.held = trigger.held && (kit.throwing == 0 || kit.gun.charged > 0);
    Finger swing = finger_on(body, Button::melee);
    if (!kit.gun.def) {
        swing = {swing.held || trigger.held, swing.pressed || trigger.pressed};
    }
    work_weapon(sim, body, kit.gun, trigger);
    work_weapon(sim, body, kit.spare, {});
    work_weapon(sim, body, kit.melee, swing);
    work_weapon(sim, body, kit.ability, finger_on(body, Button::ability));
    work_weapon(sim, body, kit.ability2, finger_on(body, Button::ability2));
}

} // namespace kheper
