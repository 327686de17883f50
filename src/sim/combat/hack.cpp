#include "sim/combat/hack.hpp"

#include "level/collision/room.hpp"
#include "sim/combat/health.hpp"
#include "sim/combat/husk.hpp"
#include "sim/combat/mark.hpp"
#include "sim/combat/poise.hpp"
#include "sim/mind/senses.hpp"
#include "sim/modes/mode.hpp"
#include "sim/move/move_body.hpp"
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

/// What a player has thrown stays the player's, and so does the credit for it.
void hand_over_belongings(World& world, BodyId from, BodyId to) {
    const auto hand_over = [&](BodyId& owner) { owner = owner == from ? to : owner; };
    for (Projectile& shot : world.projectiles) {
        // One that is stuck to the body taken stays as dangerous as it was meant to be.
        if (shot.host.body != to) {
            hand_over(shot.owner);
        }
    }
    for (Prop& prop : world.props) {
        hand_over(prop.thrower);
    }
    for (Body& body : world.bodies) {
        hand_over(body.husk.thrower);
    }
}

void begin_surge(const Sim& sim, Body& body) {
    body.timers.surge = sim.defs.rules.surge.duration;
    if (body.timers.surge > 0) {
        sim.announce(Event::Type::surge, body);
    }
}

/// A brain that drives a player goes along with all that it knows, and the body left gets its own back.
void hand_over_mind(const Sim& sim, const Player& player, Body& from, Body& to) {
    if (!player.brain) {
        to.mind = {.brain = to.mind.brain, .taken_once = to.mind.taken_once};
        return;
    }
    to.mind = from.mind;
    to.mind.follower = {};
    from.mind = {.brain = own_brain_of(from, sim.level, sim.defs)};
}

/// Hands the player's commands to `to`. The body left behind crumbles, or is thrown with `velocity`, reels
/// and then turns on them, unless it is their home.
void change_bodies(const Sim& sim, Player& player, Body& to, Event::Type how, const Vec3& velocity = {}) {
    const RulesDef::Hack& rule = sim.defs.rules.hack;
    Body& from = sim.world.body_of(player);
    player.body = to.id;
    to.team = player.team;
    hand_over_mind(sim, player, from, to);
    const bool waits = from.id == player.home;
    from.team = waits ? player.team : Team::enemies;
    to.command = from.command;
    to.facing = to.command.aim().yaw; // Or a body with a stiff neck would be taken facing backward.
    turn_head(to, sim.defs[to.def].neck);
    to.pressed = {};
    to.timers.reel = 0;
    to.timers.charm = 0;
    to.poise = {.has_ward = to.poise.has_ward};
    to.husk = {};
    hand_over_belongings(sim.world, from.id, to.id);
    follow_spirit(sim, from.id, to);
    const int chain = from.timers.surge > 0 ? player.style.chain : 0;
    player.style.chain = 0;
    to.timers.grace = std::exchange(from.timers.grace, 0);
    if (std::exchange(to.fresh, false)) {
        to.kit.ability.cooldown = 0;
        to.kit.ability2.cooldown = 0;
        if (how == Event::Type::hack) {
            player.style.chain = chain + 1;
            begin_surge(sim, to);
            tell_mode_of_fresh_body(sim, player);
        }
    }
    sim.announce(how, to, payload::BodyChange{from.id});

    end_move(from.motion);
    from.timers.surge = 0;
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
        throw_husk(sim, from, velocity, to.id);
    }
}

void take_off(const Sim& sim, Player& player) {
    Hack& hack = player.hack;
    Body& body = sim.world.body_of(player);
    end_move(body.motion);
    hack.flight = {hack.marked, std::max(sim.defs.rules.hack.flight, 1), velocity_of(body, sim.world)};
    hack.held = 0;
    lower_weapons(*sim.world.find(hack.marked));
    lower_weapons(body);
    begin_move(body.motion, Move::hack, {}, 0);
    body.motion.velocity = {};
    sim.announce(Event::Type::hack_start, body, payload::HackStart{hack.marked});
}

void begin_cooldown(const Sim& sim, Player& player) {
    const RulesDef::Hack& rule = sim.defs.rules.hack;
    const Ticks strained =
        rule.cooldown + std::min(rule.strain * std::min(player.strain.hacks, 1000), rule.most_strain);
    player.hack.cooldown =
        static_cast<Ticks>(std::lround(strained * sim.defs[sim.world.body_of(player).def].hack_cooldown));
    player.hack.whole_cooldown = player.hack.cooldown;
    player.strain = {player.strain.hacks + 1, rule.strain_lasts};
}

void fly(const Sim& sim, Player& player) {
    Hack& hack = player.hack;
    Body* target = sim.world.find(hack.flight.target);
    const bool lost = target == nullptr || !target->alive();
    if (!lost && !count_down(hack.flight.left)) {
        return;
    }
    const Vec3 velocity = hack.flight.velocity;
    hack = {};
    if (lost) {
        // Like any miss, it costs nothing.
        end_move(sim.world.body_of(player).motion);
        sim.announce(Event::Type::hack_miss, sim.world.body_of(player));
    } else {
        change_bodies(sim, player, *target, Event::Type::hack, velocity);
        begin_cooldown(sim, player);
        ++player.tally.hacks;
    }
    // A rooted body is a place to stop: speed would carry it off its plinth.
    Body& body = sim.world.body_of(player);
    const Moveset& moves = sim.defs[body.def].moves;
    launch(sim, body, moves.run.speed > 0 || moves.flight.enabled ? velocity : Vec3{});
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

void step_out(const Sim& sim, Player& player) {
    World& world = sim.world;
    const Body host = world.body_of(player);
    const DefId<BodyDef> spirit = sim.defs.rules.spirit;
    const std::optional<Vec3> room = room_to_step_out(sim, world.body_of(player), sim.defs[spirit].moves.size);
    if (!room || world.bodies.size() >= most_bodies) {
        if (player.hack.held == sim.defs.rules.hack.step_out) {
            sim.announce(Event::Type::no_room, host);
        }
        return;
    }
    Body& vessel = add_body(world, sim.defs, spirit, {*room, host.command.aim().yaw});
    vessel.health = std::min(vessel.health * host.health / sim.defs[host.def].health, host.health);
    Motion& motion = vessel.motion;
    motion.states.stamina = {std::min(motion.states.stamina.charges, host.motion.states.stamina.charges),
                             host.motion.states.stamina.recovered};
    motion.states.jump.air_jumps = std::min(motion.states.jump.air_jumps, host.motion.states.jump.air_jumps);
    motion.states.wall.plane = host.motion.states.wall.plane;
    const Vec3 velocity = velocity_of(host, world);
    change_bodies(sim, player, vessel, Event::Type::step_out, velocity);
    motion.velocity = velocity;
    player.hack.held = 0;
    sim.recount_bodies();
}

void take_aim(const Sim& sim, Player& player) {
    Hack& hack = player.hack;
    const Body& body = sim.world.body_of(player);
    count_down(hack.cooldown);
    if (count_down(player.strain.left)) {
        player.strain = {};
    }
    update_mark(sim, player);
    // A press stands for as long as it is held, so one made a little early takes the body as soon as it can.
    const bool stands = hack.held > 0 && body.command.buttons.has(Button::hack);
    hack.held = body.pressed.has(Button::hack) || stands ? hack.held + 1 : 0;
    hack.is_waiting = hack.held > 0 && ((stands && hack.is_waiting) || hack.barred != BodyId::none);
}

bool is_taking_off(const Hack& hack) {
    return hack.held > 0 && hack.marked != BodyId::none && hack.cooldown == 0;
}

/// Of players who go for one body on one tick, the nearest gets it, and of those equally near, the first.
bool loses_contest(const World& world, const Defs& defs, const Player& player) {
    const Body& target = *world.find(player.hack.marked);
    const auto range_of = [&](const Player& each) {
        return distance(world.body_of(each).motion.position, target.motion.position);
    };
    const auto is_nearer = [&](const Player& rival) {
        return is_taking_off(rival.hack) && rival.hack.marked == target.id && range_of(rival) < range_of(player);
    };
    return !can_be_taken(world, defs, player, target) || std::ranges::any_of(world.players, is_nearer);
}

void answer_press(const Sim& sim, Player& player) {
    Hack& hack = player.hack;
    const Body& body = sim.world.body_of(player);
    if (is_taking_off(hack) && loses_contest(sim.world, sim.defs, player)) {
        hack = {};
        sim.announce(Event::Type::hack_miss, body);
    } else if (is_taking_off(hack)) {
        take_off(sim, player);
    } else if (body.pressed.has(Button::hack) && hack.barred != BodyId::none) {
        sim.announce(Event::Type::ward_block, body, payload::Other{hack.barred});
    } else if (body.pressed.has(Button::hack)) {
        sim.announce(Event::Type::hack_miss, body);
    } else if (hack.marked != BodyId::none || hack.is_waiting) {
        hack.held = 1;
    } else if (hack.held >= sim.defs.rules.hack.step_out && can_step_out(sim.world, player, sim.defs)) {
        player.home != BodyId::none ? return_home(sim, player) : step_out(sim, player);
    }
}

} // namespace

void return_home(const Sim& sim, Player& player) {
    Body* home = sim.world.find(player.home);
    if (home != nullptr && home->alive() && home->id != player.body) {
        change_bodies(sim, player, *home, Event::Type::step_out);
        player.hack = {};
        sim.recount_bodies();
    }
}

void work_hacks(const Sim& sim) {
    if (!sim.mode().allows_hack) {
        return;
    }
    // All aim before any takes off, so that no player gains by coming first.
    for (Player& player : sim.world.players) {
        if (player.hack.flight.target != BodyId::none) {
            fly(sim, player);
        } else if (sim.world.body_of(player).alive()) {
            take_aim(sim, player);
        } else {
            player.hack = {};
        }
    }
    for (Player& player : sim.world.players) {
        if (player.hack.held > 0) {
            answer_press(sim, player);
        }
    }
}

} // namespace kheper
