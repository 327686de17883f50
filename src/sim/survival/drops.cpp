#include "sim/survival/drops.hpp"

#include "sim/survival/survival.hpp"

namespace kheper {
namespace {

void pick_up(const Sim& sim, const Drop& drop) {
    constexpr int most_shots = 999;
    Body& player = sim.world.player_body();
    if (drop.kind == Drop::Kind::scrap) {
        sim.world.survival.scrap += drop.amount;
    } else {
        Body* const waiting = sim.world.find(sim.world.survival.home);
        Kit& kit = (waiting != nullptr ? *waiting : player).kit;
        for (Weapon* gun : {&kit.gun, &kit.spare}) {
            gun->reserve = gun->def ? std::min(gun->reserve + drop.amount, most_shots) : 0;
        }
    }
    sim.announce(drop.kind == Drop::Kind::scrap ? Event::Type::scrap : Event::Type::ammunition, player, drop.amount);
}

} // namespace

void add_drop(const Sim& sim, Drop::Kind kind, double amount, const Vec3& feet) {
    constexpr double scatter = 14;
    const double factor = kind == Drop::Kind::scrap ? sim.world.survival.factor(Stat::scrap) : 1;
    if (const auto whole = static_cast<int>(std::lround(amount * factor)); whole > 0) {
        sim.world.survival.drops.push_back({.kind = kind,
                                            .amount = whole,
                                            .position = feet + Vec3{sim.world.random.in_disc() * scatter, 14},
                                            .left = std::max(sim.defs[sim.level.survival].drops.life, 1)});
    }
}

void work_drops(const Sim& sim, const ModeDef::Drops& rule) {
    constexpr double flight_speed = 2400; // Faster than a dash, and across an arena before its shop opens.
    const Vec3 player = box_of(sim.world.player_body(), sim.defs).centre();
    const double reach =
        sim.world.rooms[arena_room].rest > 0 ? infinity : rule.reach * sim.world.survival.factor(Stat::reach);
    for (Drop& drop : sim.world.survival.drops) {
        drop.is_flying = drop.is_flying || distance(drop.position, player) <= reach;
        if (!drop.is_flying) {
            count_down(drop.left);
            continue;
        }
        const double speed = std::clamp(8 * distance(drop.position, player), flight_speed / 3, 2 * flight_speed);
        drop.position = move_toward(drop.position, player, speed * tick_seconds);
        if (distance(drop.position, player) < 16) {
            pick_up(sim, drop);
            drop.left = 0;
        }
    }
    std::erase_if(sim.world.survival.drops, [](const Drop& drop) { return drop.left == 0; });
}

} // namespace kheper
