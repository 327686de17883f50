#include "sim/combat/ammunition.hpp"

namespace kheper {

void work_ammunition(const Sim& sim, const Body& body, Weapon& weapon) {
    const WeaponDef::Ammo& ammo = sim.defs[weapon.def].ammo;
    if (ammo.recharge > 0 && weapon.reserve < ammo.reserve && ++weapon.recharged >= ammo.recharge) {
        weapon.recharged = 0;
        ++weapon.reserve;
    }
    if (&weapon != &body.kit.gun) {
        return;
    }
    // A brain reloads from nowhere, so that a body is worth taking however long it has fought.
    const bool spends = sim.world.player_in(body.id) != nullptr;
    const auto boosted = [&](int amount, Stat stat) {
        return static_cast<int>(std::ceil(amount * sim.world.boost(body.id, stat)));
    };
    const int room = boosted(ammo.magazine, Stat::magazine) - weapon.magazine;
    const int rounds = spends ? std::min(room, weapon.reserve) : room;
    const bool wanted = body.command.buttons.has(Button::reload) || (weapon.magazine == 0 && weapon.cooldown == 0);
    if (count_down(weapon.reloading)) {
        weapon.magazine += rounds;
        weapon.reserve -= spends ? rounds : 0;
    } else if (weapon.reloading == 0 && rounds > 0 && wanted) {
        weapon.interrupt();
        weapon.reloading = std::max(boosted(ammo.reload, Stat::reload_time), 1);
        sim.announce(Event::Type::reload, body);
    }
}

} // namespace kheper
