#include "sim/respawn.hpp"

#include "sim/combat/health.hpp"
#include "sim/heroes.hpp"
#include "sim/move/move_body.hpp"

namespace kheper {
namespace {

Place rallying_place(const Sim& sim, const World& saved, DefId<BodyDef> def, BodyId self = BodyId::none) {
    const Body& toucher = saved.body_of(saved.players[saved.checkpoint_toucher]);
    const Place place{toucher.motion.position, toucher.command.aim().yaw};
    return {place_beside(sim.world, sim.level, sim.defs, place, def, self), place.yaw};
}

/// One that was crossed and never saved can be crossed again.
void forget_touch(const Sim& sim) {
    for (std::size_t index = 0; index < sim.level.triggers.size(); ++index) {
        if (sim.level.triggers[index].number == sim.world.checkpoint_touched) {
            sim.world.triggers[index].rest = 0;
        }
    }
    sim.world.checkpoint_touched = 0;
}

} // namespace

void restore_world(const Sim& sim, const World& saved) {
    World& world = sim.world;
    std::array<int, most_heroes> deaths{};
    std::ranges::transform(world.heroes(), deaths.begin(), [](const Player& hero) { return hero.tally.deaths; });
    world = saved;
    world.projectiles.clear();
    for (int index = 0; index < world.hero_count; ++index) {
        Player& hero = world.players[index];
        hero.tally.deaths = deaths[index];
        if (index != saved.checkpoint_toucher) {
            Body& body = world.body_of(hero);
            body.motion = motion_at(rallying_place(sim, saved, body.def, body.id).feet, sim.defs[body.def].moves);
            hero.hack = {};
        }
    }
}

void restore_hero(const Sim& sim, int hero, const World& saved) {
    World& world = sim.world;
    Player& player = world.players[hero];
    if (world.checkpoint_touched > 0 && world.checkpoint_toucher == hero) {
        forget_touch(sim);
    }
    for (const BodyId id : {player.body, player.home}) {
        if (Body* body = world.find(id)) {
            kill(sim, *body, BodyId::none, Event::Type::crumble);
            world.bodies.erase(world.bodies.begin() + (body - world.bodies.data()));
        }
    }
    const Player& as_saved = saved.players[hero];
    const Body& model = *saved.find(as_saved.home != BodyId::none ? as_saved.home : as_saved.body);
    Body& body = add_hero_body(world, sim.level, sim.defs, player, model.def, rallying_place(sim, saved, model.def));
    body.health = model.health;
    body.kit = model.kit;
    for (Weapon* weapon : body.kit.all()) {
        weapon->interrupt();
    }
    player.hack = {};
}

void revive(const Sim& sim, Body& body, Buttons held) {
    const RulesDef::Death& rule = sim.defs.rules.death;
    body.health = std::max(body.health, sim.defs[body.def].health * rule.least_health);
    body.timers.grace = rule.grace;
    body.command.buttons = held;
    launch(sim, body, {});
}

} // namespace kheper
