#include "sim/modes/survival/drops.hpp"

#include "sim/heroes.hpp"
#include "sim/modes/survival/survival.hpp"

namespace kheper {
namespace {

void pick_up(const Sim& sim, Player& hero, const Drop& drop) {
    constexpr int most_shots = 999;
    Body& body = sim.world.body_of(hero);
    if (drop.kind == Drop::Kind::scrap) {
        hero.upgrades.scrap += drop.amount;
    } else {
        Body* const waiting = sim.world.find(hero.home);
        Kit& kit = (waiting != nullptr ? *waiting : body).kit;
        for (Weapon* gun : {&kit.gun, &kit.spare}) {
            gun->reserve = gun->def ? std::min(gun->reserve + drop.amount, most_shots) : 0;
        }
    }
    sim.announce(drop.kind == Drop::Kind::scrap ? Event::Type::scrap : Event::Type::ammunition, body,
                 payload::Pickup{drop.amount});
}

} // namespace

void add_drop(const Sim& sim, std::vector<Drop>& drops, Drop::Kind kind, double amount, const Vec3& feet) {
    constexpr double scatter = 14;
    if (const auto whole = static_cast<int>(std::lround(amount)); whole > 0) {
        drops.push_back({.kind = kind,
                         .amount = whole,
                         .position = feet + Vec3{sim.world.random.in_disc() * scatter, 14},
                         .left = std::max(sim.mode().drops.life, 1)});
    }
}

void work_drops(const Sim& sim, std::vector<Drop>& drops) {
    constexpr double flight_speed = 2400; // Faster than a dash, and across an arena before its shop opens.
    const bool is_rest = sim.world.rooms[arena_room].rest > 0;
    for (Drop& drop : drops) {
        Player& hero = nearest_hero(sim.world, drop.position);
        const Vec3 waist = box_of(sim.world.body_of(hero), sim.defs).centre();
        const double reach = is_rest ? infinity : sim.mode().drops.reach * hero.upgrades.factor(Stat::reach);
        drop.is_flying = drop.is_flying || distance(drop.position, waist) <= reach;
        if (!drop.is_flying) {
            count_down(drop.left);
            continue;
        }
        const double speed = std::clamp(8 * distance(drop.position, waist), flight_speed / 3, 2 * flight_speed);
        drop.position = move_toward(drop.position, waist, speed * tick_seconds);
        if (distance(drop.position, waist) < 16) {
            pick_up(sim, hero, drop);
            drop.left = 0;
        }
    }
    std::erase_if(drops, [](const Drop& drop) { return drop.left == 0; });
}

} // namespace kheper
