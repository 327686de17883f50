#include "sim/step.hpp"

#include "sim/combat/deliveries.hpp"
#include "sim/combat/hack.hpp"
#include "sim/combat/health.hpp"
#include "sim/combat/hit.hpp"
#include "sim/combat/husk.hpp"
#include "sim/combat/kit.hpp"
#include "sim/combat/poise.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/props.hpp"
#include "sim/heroes.hpp"
#include "sim/mind/brain.hpp"
#include "sim/mind/director.hpp"
#include "sim/mind/senses.hpp"
#include "sim/modes/mode.hpp"
#include "sim/move/move_body.hpp"
#include "sim/rules/arrivals.hpp"
#include "sim/rules/hazards.hpp"
#include "sim/rules/machines.hpp"
#include "sim/rules/mounts.hpp"
#include "sim/rules/signals.hpp"
#include "sim/rules/style.hpp"
#include "sim/rules/triggers.hpp"
#include "sim/rules/waves.hpp"
#include "sim/side_on.hpp"

#include <cassert>

namespace kheper {
namespace {

void give_commands(const Sim& sim, std::span<const Command> commands) {
    for (Body& body : sim.world.bodies) {
        Body::Timers& timers = body.timers;
        for (Ticks* timer : {&timers.grace, &timers.reel, &timers.resist, &timers.knockback, &timers.surge}) {
            count_down(*timer);
        }
        recover_poise(body, sim.defs.rules.stagger);
        if (count_down(timers.charm)) {
            change_sides(sim, body, Team::enemies, BodyId::none);
        }
        if (const Player* player = sim.world.player_in(body.id); player != nullptr && !player->brain) {
            const Command& command = commands[player - sim.world.players.data()];
            body.obey(sim.mode().is_side_on() ? from_side_on(command, body.command) : command);
        } else {
            think(sim, body);
        }
        turn_head(body, sim.defs[body.def].neck);
    }
}

void suffer_surroundings(const Sim& sim, Body& body) {
    const RulesDef& rules = sim.defs.rules;
    const Contents underfoot = sim.level.liquids.contents_at(body.motion.position + up) | body.motion.liquid;
    if ((underfoot & contents::lava) != 0) {
        hurt_by_hazard(sim, body, {Hazard::Kind::lava}, rules.hazards.lava, rules.hazards.liquid_interval);
    }
    if ((underfoot & contents::slime) != 0) {
        hurt_by_hazard(sim, body, {Hazard::Kind::slime}, rules.hazards.slime, rules.hazards.liquid_interval);
    }
    if (body.motion.position.z < sim.level.bounds.min.z - rules.fall_out_depth) {
        kill(sim, body, BodyId::none);
    }
}

void move_bodies(const Sim& sim) {
    for (Body& body : sim.world.bodies) {
        const bool rides = body.mount.carrier != BodyId::none && ride_carrier(sim, body);
        if (body.alive() && body.motion.move != Move::hack && !rides) {
            const Vec3 from = body.motion.position;
            const Moved moved = move_body(sim, body);
            if (moved.slammed) {
                strike(sim,
                       {.owner = body.id, .position = body.motion.position + up, .line = -up, .cause = Cause::pound},
                       sim.defs[body.def].moves.pound.effects);
            }
            touch_triggers(sim, body, from, moved.velocity);
            suffer_surroundings(sim, body);
        }
    }
}

void work_weapons(const Sim& sim) {
    for (Body& body : sim.world.bodies) {
        if (body.alive()) {
            work_kit(sim, body);
        }
    }
    fly_projectiles(sim);
    work_props(sim);
    fire_volleys(sim);
    burst_husks(sim);
}

void bury_and_reform(const Sim& sim) {
    World& world = sim.world;
    for (Player& player : world.players) {
        if (!world.body_of(player).alive()) {
            return_home(sim, player);
        }
    }
    std::erase_if(world.players,
                  [&](const Player& player) { return !player.is_hero() && !world.body_of(player).alive(); });
    std::erase_if(world.bodies, [&](const Body& body) { return !body.alive() && !world.is_hero(body.id); });
    for (int spawn = 0; spawn < std::ssize(world.reforming); ++spawn) {
        const auto is_hero_there = [&] {
            const BodySpawn& from = sim.level.spawns[spawn];
            const Moveset::Size& size = sim.defs[from.body].moves.size;
            return is_any_hero_in(world, sim.defs,
                                  standing_box(from.place.feet, size.width, size.height).grown(-contact_slack));
        };
        const bool must_wait = world.bodies.size() >= most_bodies || (world.reforming[spawn] == 1 && is_hero_there());
        if (!must_wait && count_down(world.reforming[spawn])) {
            sim.announce(Event::Type::form, add_spawn(world, sim.level, sim.defs, spawn));
        }
    }
}

} // namespace

void step(const Sim& sim, std::span<const Command> commands) {
    assert(std::ssize(commands) == sim.world.hero_count);
    Stopwatch* const stopwatch = sim.scratch.stopwatch;
    const auto lap = [&](std::string_view part) {
        if (stopwatch != nullptr) {
            stopwatch->lap(part);
        }
    };
    if (stopwatch != nullptr) {
        stopwatch->start();
    }
    const std::size_t first_event = sim.events.size();
    ++sim.world.tick;
    sim.recount_bodies();
    sim.scratch.plans_made = 0;
    find_explosives(sim);

    rest_triggers(sim);
    count_down_hazard_cooldowns(sim.world);
    work_machines(sim);
    lap("machines");
    give_commands(sim, commands);
    hand_out_turn(sim);
    lap("brains");
    work_hacks(sim);
    collide_husks(sim);
    move_bodies(sim);
    lap("movement");
    work_weapons(sim);
    lap("weapons");
    deliver_signals(sim);
    judge_style(sim, first_event);
    bury_and_reform(sim);
    work_mode(sim);
    if (!sim.world.finished) {
        work_waves(sim);
    }
    work_arrivals(sim);
    add_riders(sim.world, sim.level, sim.defs);
    lap("rules");
}

} // namespace kheper
