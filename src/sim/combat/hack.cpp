#include "sim/combat/hack.hpp"

#include "level/collision/room.hpp"
#include "sim/combat/health.hpp"
#include "sim/combat/mark.hpp"
#include "sim/mind/senses.hpp"
#include "sim/move/move_body.hpp"
#include "sim/move/move_context.hpp"
#include "sim/survival/survival.hpp"

namespace kheper {
namespace {

void lower_weapons(Body& body) {
    for (Weapon* weapon : body.kit.all()) {
        weapon->interrupt();
    }
    body.motion.rope = {};
}

/// Hands the player's commands to `to`. The body left behind crumbles, or reels and then turns on them,
/// unless it is their home.
void change_bodies(const Sim& sim, Body& to, Event::Type how) {
    const RulesDef::Hack& rule = sim.defs.rules.hack;
    Body& from = sim.world.player_body();
    sim.world.player = to.id;
    to.side = Side::spirit;
    to.mind = {.brain = to.mind.brain};
    const bool waits = from.id == sim.world.survival.home;
    from.side = waits ? Side::spirit : Side::enemy;
    to.command = from.command;
    to.facing = to.command.aim().yaw; // Or a body with a stiff neck would be taken facing backward.
    turn_head(to, sim.defs[to.def].neck);
    to.pressed = {};
    to.timers.reel = 0;
    to.timers.grace = std::exchange(from.timers.grace, 0);
    if (std::exchange(to.fresh, false)) {
        to.kit.ability.cooldown = 0;
        to.kit.ability2.cooldown = 0;
        if (how == Event::Type::hack) {
            reward_fresh_body(sim);
        }
    }
    sim.events.push_back({.type = how, .body = to.id, .other = from.id, .position = to.motion.position});

    end_move(from.motion);
    from.relax();
    lower_weapons(from);
    if (waits) {
        return;
    }
    from.timers.reel = rule.reel;
    from.timers.resist = rule.resist;
    if (sim.defs[from.def].crumbles) {
        kill(sim, from, BodyId::none, Event::Type::crumble);
    } else {
        turn_on(sim, from, to);
    }
}

void take_off(const Sim& sim, Body& player) {
    Hack& hack = sim.world.hack;
    end_move(player.motion);
    hack.flight = {hack.marked, std::max(sim.defs.rules.hack.flight, 1), velocity_of(player, sim.world)};
    hack.held = 0;
    lower_weapons(*sim.world.find(hack.marked));
    lower_weapons(player);
    begin_move(player.motion, Move::hack, {}, 0);
    player.motion.velocity = {};
    sim.events.push_back(
        {.type = Event::Type::hack_start, .body = player.id, .other = hack.marked, .position = player.motion.position});
}

void fly(const Sim& sim) {
    Hack& hack = sim.world.hack;
    Body* target = sim.world.find(hack.flight.target);
    const bool lost = target == nullptr || !target->alive();
    if (!lost && !count_down(hack.flight.left)) {
        return;
    }
    const Vec3 velocity = hack.flight.velocity;
    hack = {};
    if (lost) {
        // Like any miss, it costs nothing.
        end_move(sim.world.player_body().motion);
        sim.announce(Event::Type::hack_miss, sim.world.player_body());
    } else {
        change_bodies(sim, *target, Event::Type::hack);
        hack.cooldown = sim.defs.rules.hack.cooldown;
    }
    // A rooted body is a place to stop: speed would carry it off its plinth.
    Body& player = sim.world.player_body();
    const Moveset& moves = sim.defs[player.def].moves;
    launch(sim, player, moves.run.speed > 0 || moves.flight.enabled ? velocity : Vec3{});
    sim.recount_bodies();
}

/// Ahead of the host, or else beside or above it, with nothing solid in between.
std::optional<Vec3> room_to_step_out(const Sim& sim, const Body& host, const Moveset::Size& size) {
    const Space space(sim, host);
    const Box taken = box_of(host, sim.defs).grown(-contact_slack);
    const Vec3 ahead = heading_of(host.command.aim().yaw) * (taken.size().x + size.width) * 0.75;
    Placement placement = Placement::at(host.motion.position, size.width, size.height);
    placement.anchor = taken.centre();
    const OpenWay is_open{sim.level, sim.world};
    const auto is_free = [&](const Box& box) { return !box.touches(taken) && space.is_unoccupied(box); };
    return find_room(placement, is_open, is_free, {&ahead, 1}).or_else([&] {
        return find_room(placement, is_open, is_free);
    });
}

void step_out(const Sim& sim) {
    World& world = sim.world;
    const Body host = world.player_body();
    const DefId<BodyDef> spirit = sim.defs.rules.spirit;
    const std::optional<Vec3> room = room_to_step_out(sim, world.player_body(), sim.defs[spirit].moves.size);
    if (!room || world.bodies.size() == most_bodies) {
        if (world.hack.held == sim.defs.rules.hack.step_out) {
            sim.announce(Event::Type::no_room, host);
        }
        return;
    }
    Body& vessel = add_body(world, sim.defs, spirit, {*room, host.command.aim().yaw});
    vessel.health *= host.health / sim.defs[host.def].health;
    Motion& motion = vessel.motion;
    motion.stamina = {std::min(motion.stamina.charges, host.motion.stamina.charges), host.motion.stamina.recovered};
    motion.jump.air_jumps = std::min(motion.jump.air_jumps, host.motion.jump.air_jumps);
    motion.wall.plane = host.motion.wall.plane;
    change_bodies(sim, vessel, Event::Type::step_out);
    motion.velocity = velocity_of(*world.find(host.id), world);
    world.hack.held = 0;
    sim.recount_bodies();
}

} // namespace

void return_home(const Sim& sim) {
    Body* home = sim.world.find(sim.world.survival.home);
    if (home != nullptr && home->alive() && home->id != sim.world.player) {
        change_bodies(sim, *home, Event::Type::step_out);
        sim.world.hack = {};
        sim.recount_bodies();
    }
}

void work_hack(const Sim& sim) {
    if (sim.level.mode == Mode::frieze) {
        return;
    }
    Hack& hack = sim.world.hack;
    if (hack.flight.target != BodyId::none) {
        fly(sim);
        return;
    }
    Body& player = sim.world.player_body();
    count_down(hack.cooldown);
    update_mark(sim);

    // A press stands for as long as it is held, so one made a little early takes the body as soon as it can.
    const bool pressed = player.pressed.has(Button::hack);
    hack.held = pressed || (hack.held > 0 && player.command.buttons.has(Button::hack)) ? hack.held + 1 : 0;
    if (hack.held == 0) {
        return;
    }
    if (hack.marked != BodyId::none && hack.cooldown == 0) {
        take_off(sim, player);
    } else if (pressed) {
        sim.announce(Event::Type::hack_miss, player);
    } else if (hack.marked != BodyId::none) {
        hack.held = 1;
    } else if (hack.held >= sim.defs.rules.hack.step_out && can_step_out(sim.world, sim.defs)) {
        sim.world.survival.home != BodyId::none ? return_home(sim) : step_out(sim);
    }
}

} // namespace kheper
