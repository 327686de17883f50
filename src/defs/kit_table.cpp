#include "defs/kit_table.hpp"

#include "core/angles.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

double harm_of(const WeaponDef& weapon) {
    double harm = 0;
    for (const auto& effect : weapon.effects) {
        harm += effect->harm();
    }
    const WeaponDef::Delivery& delivery = weapon.delivery;
    const bool is_beam = delivery.kind == WeaponDef::Delivery::Kind::beam;
    const Ticks pulses = is_beam ? (delivery.duration + delivery.pulse - 1) / delivery.pulse : 1;
    const bool hits_again =
        delivery.kind == WeaponDef::Delivery::Kind::projectile && delivery.return_at > 0 && delivery.pierce > 0;
    return harm * static_cast<double>(weapon.pattern.pellets.size()) * pulses * (hits_again ? 2 : 1);
}

/// For one shot; a burst shares its pull's time among its shots.
double seconds_a_shot(const WeaponDef& weapon) {
    const WeaponDef::Trigger& trigger = weapon.trigger;
    const Ticks charge = trigger.mode == WeaponDef::Trigger::Mode::charged ? trigger.charge : 0;
    const Ticks pull = trigger.wind_up + charge + trigger.interval + (trigger.burst - 1) * trigger.burst_interval;
    return to_seconds(std::max(pull, 1)) / trigger.burst;
}

double effective_range(const WeaponDef& weapon, const Moveset::Size& target) {
    const WeaponDef::Delivery& delivery = weapon.delivery;
    const bool flies = delivery.kind == WeaponDef::Delivery::Kind::projectile;
    const double farthest = flies ? std::min(delivery.range, delivery.speed) : delivery.range;
    // Half of all strays are within 0.4 of the spread, sideways.
    const double stray = 0.4 * sin_degrees(weapon.pattern.spread);
    const auto share_landing = [&](double range) {
        const auto lands = [&](const Vec2& pellet) {
            const Vec2 miss = glm::max(glm::abs(pellet), stray) * range - delivery.radius;
            return delivery.homing > 0 || (miss.x <= target.width / 2 && miss.y <= target.height / 2);
        };
        const std::vector<Vec2>& pellets = weapon.pattern.pellets;
        return delivery.falloff.at(range) * static_cast<double>(std::ranges::count_if(pellets, lands)) /
               static_cast<double>(pellets.size());
    };
    double range = 0;
    while (range < farthest && share_landing(range + 10) >= 0.5) {
        range += 10;
    }
    return std::min(range, farthest);
}

std::string figure(double value) {
    return value == infinity ? "never" : fmt::format("{:.0f}", value);
}

template <class Def>
std::string described(DefId<Def> id, const Defs& defs) {
    if (!id) {
        return "";
    }
    const WeaponDef& weapon = defs[id];
    const double harm = harm_of(weapon) * weapon.trigger.burst;
    return fmt::format("{} ({}every {:.2g} s)", weapon.title, harm > 0 ? figure(harm) + ", " : "",
                       seconds_a_shot(weapon) * weapon.trigger.burst);
}

} // namespace

KitFigures figures_of(const BodyDef& body, const Defs& defs) {
    const Moveset& moves = body.moves;
    KitFigures figures{.seconds_to_empty = infinity,
                       .health = body.health,
                       .speed = moves.flight.enabled ? moves.flight.speed : moves.run.speed,
                       .leap = moves.flight.enabled ? infinity
                                                    : moves.jump.height + moves.jump.air_jumps * moves.jump.air_height,
                       .height = moves.size.height};
    if (!body.gun && !body.melee) {
        return figures;
    }
    const WeaponDef& weapon = body.gun ? static_cast<const WeaponDef&>(defs[body.gun]) : defs[body.melee];
    const WeaponDef::Ammo& ammo = weapon.ammo;
    const double seconds = seconds_a_shot(weapon) + (body.gun ? to_seconds(ammo.reload) / ammo.magazine : 0);
    figures.damage_per_second = harm_of(weapon) / seconds;
    figures.range = effective_range(weapon, defs[defs.rules.spirit].moves.size);
    const double spent_a_second = 1 / seconds - (ammo.recharge > 0 ? 1 / to_seconds(ammo.recharge) : 0);
    if (body.gun && spent_a_second > 0) {
        figures.seconds_to_empty = (ammo.magazine + ammo.reserve) / spent_a_second - to_seconds(ammo.reload);
        // No reload follows the last magazine.
        figures.damage_per_second *= 1 + to_seconds(ammo.reload) / figures.seconds_to_empty;
    }
    return figures;
}

std::string kit_page(const Defs& defs) {
    std::string guns;
    std::string rest;
    for (const BodyDef& body : defs.table<BodyDef>().defs) {
        const KitFigures kit = figures_of(body, defs);
        const std::string unarmed = body.melee ? defs[body.melee].title : "";
        guns += fmt::format("| {} | {} | {} | {} | {} | {} | {} | {} | {} |\n", body.title,
                            body.gun ? defs[body.gun].title : unarmed, figure(kit.damage_per_second), figure(kit.range),
                            figure(kit.seconds_to_empty), figure(kit.health), figure(kit.speed),
                            kit.leap == infinity ? "flies" : figure(kit.leap), figure(kit.height));
        rest += fmt::format("| {} | {} | {} | {} |\n", body.title, described(body.melee, defs),
                            described(body.ability, defs), described(body.ability2, defs));
    }
    return fmt::format(R"(# Kits

`kheper kits` works this page out from the data, with that of any `--mod`.

| Body | `fire` | Damage a second | Range | Seconds to empty | Health | Speed | Jumps | Stands |
|---|---|---|---|---|---|---|---|---|
{}
Damage counts the reloads until the gun is empty. Every pellet hits, a charge is full, and a shot that returns hits both
ways. Range is how far off at least half of that lands on a vessel within a second. Seconds to empty are of firing
without a pause, from a full magazine and reserve.

| Body | `melee` | `ability` | `ability2` |
|---|---|---|---|
{}
In brackets are the most damage of one use, and how often it can be used.
)",
                       guns, rest);
}

} // namespace kheper
