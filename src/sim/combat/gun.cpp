#include "sim/combat/gun.hpp"

#include "sim/combat/shots.hpp"
#include "sim/mind/senses.hpp"

namespace kheper {
namespace {

/// A tap this soon before the gun is ready still fires.
constexpr Ticks early_pull = ticks_per_second / 10;

void recharge(Gun& gun, const GunDef::Ammo& ammo) {
    if (ammo.recharge > 0 && gun.reserve < ammo.reserve && ++gun.recharged >= ammo.recharge) {
        gun.recharged = 0;
        ++gun.reserve;
    }
}

/// A brain reloads from nowhere, so that a body is worth taking however long it has fought.
void reload(const Sim& sim, Body& body, const GunDef::Ammo& ammo) {
    Gun& gun = body.gun;
    const bool spends = body.id == sim.world.player;
    const int rounds = spends ? std::min(ammo.magazine - gun.magazine, gun.reserve) : ammo.magazine - gun.magazine;
    if (count_down(gun.reloading)) {
        gun.magazine += rounds;
        gun.reserve -= spends ? rounds : 0;
    } else if (gun.reloading == 0 && rounds > 0 &&
               (body.command.buttons.has(Button::reload) || (gun.magazine == 0 && gun.cooldown == 0))) {
        gun.reloading = std::max(ammo.reload, 1);
        gun.burst_left = 0;
        sim.announce(Event::Type::reload, body);
    }
}

void fire(const Sim& sim, Body& body, const GunDef& def) {
    Gun& gun = body.gun;
    gun.pulled = false;
    --gun.magazine;
    gun.burst_left = (gun.burst_left > 0 ? gun.burst_left : def.trigger.burst) - 1;
    gun.cooldown = gun.burst_left > 0 ? def.trigger.burst_interval : def.trigger.interval;

    const Vec3 eye = eye_of(body, sim.defs);
    const Axes axes = axes_of(body.command.aim());
    sim.events.push_back(
        {.type = Event::Type::fire, .body = body.id, .position = eye, .vector = axes.forward, .def = gun.def});
    for (const Vec2& offset : def.pattern.offsets) {
        const Vec2 angles = offset + sim.world.random.in_disc() * def.pattern.spread;
        const Vec3 local = axes_of({.yaw = angles.x, .pitch = angles.y}).forward;
        deliver(sim, gun.def, body.id, eye, axes.forward * local.x + axes.right * local.y + axes.above * local.z);
    }
    make_noise(sim, body, def.noise);
}

} // namespace

void work_gun(const Sim& sim, Body& body) {
    Gun& gun = body.gun;
    if (!gun.def || body.motion.move == Move::hack) {
        return;
    }
    const GunDef& def = sim.defs[gun.def];
    count_down(gun.cooldown);
    recharge(gun, def.ammo);
    reload(sim, body, def.ammo);

    const bool held = body.command.buttons.has(Button::fire);
    const bool ready_soon = std::max(gun.cooldown, gun.reloading) <= early_pull;
    gun.pulled = body.pressed.has(Button::fire) || (gun.pulled && (held || ready_soon));
    const bool wanted =
        gun.pulled || gun.burst_left > 0 || (held && def.trigger.mode == GunDef::Trigger::Mode::automatic);
    if (!wanted || gun.cooldown > 0 || gun.reloading > 0) {
        return;
    }
    if (gun.magazine > 0) {
        fire(sim, body, def);
    } else if (std::exchange(gun.pulled, false)) {
        sim.announce(Event::Type::dry_fire, body);
    }
}

} // namespace kheper
