#include "sim/move/move_body.hpp"

#include "sim/move/forces.hpp"
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

/// Whether a tick could change nothing. Most enemies spend most of a level so.
bool is_at_rest(const Sim& sim, const Body& body) {
    const Motion& motion = body.motion;
    if (body.command.ahead != 0 || body.command.right != 0 || body.command.buttons != Buttons{} ||
        motion.velocity != Vec3{} || !motion.grounded || motion.move != Move::free || motion.footing.machine >= 0) {
        return false;
    }
    const Moveset& moves = sim.defs[body.def].moves;
    const bool has_timers =
        motion.jump.wanted + motion.wall.late + motion.pound.late + motion.rope.delay + motion.haste.left > 0 ||
        motion.jump.late != moves.jump.late + 1 || motion.stamina.charges < moves.stamina.charges;
    const bool has_leftovers = motion.low || motion.slide_spent || motion.brushed != Vec3{} ||
                               motion.liquid != contents::air || motion.pushes[0].force || motion.pushes[1].force ||
                               moves.platformer.enabled;
    return !has_timers && !has_leftovers && Space(sim, body).holds_up(box_of(motion, moves), moves.size.least_floor_z);
}

void move_freely(MoveContext& m) {
    const Vec3 pushed = pushed_velocity(m.motion);
    m.motion.velocity -= pushed;
    if (m.is_swimming()) {
        swim(m);
    } else if (m.motion.move == Move::fly) {
        steer_in_flight(m);
    } else if (m.motion.grounded) {
        steer_on_ground(m);
    } else {
        steer_in_air(m);
    }
    m.motion.velocity += pushed;
    travel(m, m.is_swimming() || m.motion.move == Move::fly ? 0 : m.moves.air.gravity);
}

} // namespace

MoveContext::MoveContext(const Sim& sim, Body& body)
    : motion(body.motion), moves(sim.defs[body.def].moves), space(sim, body), command(body.command),
      pressed(body.pressed), stick(command.stick()), facing(heading_of(command.aim().yaw)),
      wish(right_of(facing) * stick.x + facing * stick.y), pace(sim.world.boost(body.id, Stat::speed)),
      top_speed(sim.defs.rules.top_speed), is_players(sim.world.player_in(body.id) != nullptr),
      is_side_on(sim.mode().is_side_on()), id_(body.id), events_(sim.events) {}

void MoveContext::announce(Event::Type type, const payload::Any& payload) const {
    add_event(events_, {type, id_, motion.position, payload});
}

void end_move(Motion& motion) {
    if (motion.move == Move::dash && motion.course.speed > 0) {
        motion.velocity *= motion.course.exit_speed / motion.course.speed;
    }
    motion.move = Move::free;
    motion.course = {};
}

void begin_move(Motion& motion, Move move, const Vec3& heading, double speed) {
    motion.move = move;
    motion.course = {.heading = heading, .speed = speed};
    motion.pushes = {};
}

void begin_airtime(Motion& motion, const Moveset& moves) {
    motion.jump.air_jumps = moves.jump.air_jumps;
    motion.platformer.has_dashed = false;
    motion.platformer.has_hovered = false;
}

// Each move is a few lines in a file of its own, and calls between them were a quarter of the time.
[[gnu::flatten]] Moved move_body(const Sim& sim, Body& body) {
    body.motion.stepped = 0;
    if (body.motion.move == Move::hack || is_at_rest(sim, body)) {
        return {};
    }
    MoveContext m(sim, body);
    count_down(m.motion.haste.left);
    fade_pushes(m.motion, sim.defs);
    if (m.motion.move == Move::knockback || m.motion.move == Move::fired) {
        be_thrown(m);
        return m.moved;
    }
    if (m.moves.platformer.enabled) {
        move_platformer(m);
        return m.moved;
    }
    feel_for_liquid(m);
    recover_stamina(m);

    try_grapple(m);
    try_bounce(m);
    try_dash(m);
    try_pound(m);
    try_slide(m);
    try_jump(m);
    try_wall_run(m);
    try_flight(m);

    switch (m.motion.move) {
    case Move::dash:
        dash(m);
        break;
    case Move::slide:
        slide(m);
        break;
    case Move::pound:
        pound(m);
        break;
    case Move::wall_run:
        wall_run(m);
        break;
    case Move::grapple:
        grapple(m);
        break;
    default:
        move_freely(m);
        break;
    }
    stand_if_able(m);
    return m.moved;
}

void launch(const Sim& sim, Body& body, const Vec3& velocity) {
    Motion& motion = body.motion;
    if (motion.move == Move::hack) {
        return;
    }
    end_move(motion);
    motion.velocity = limited(velocity, sim.defs.rules.top_speed);
    motion.pushes = {};
    motion.rope = {};
    motion.pound.late = 0;
    motion.jump.is_rising = false;
    motion.platformer = {.has_dashed = motion.platformer.has_dashed, .has_hovered = motion.platformer.has_hovered};
    if (motion.grounded && dot(velocity, motion.footing.normal) > 0 && velocity.z > 0) {
        motion.grounded = false;
        motion.jump.late = 0;
    }
}

void boost(const Sim& sim, Body& body, double speed) {
    Motion& motion = body.motion;
    const Vec3 travel =
        direction(motion.grounded || motion.move != Move::free ? flat(motion.velocity) : motion.velocity);
    const Vec3 along = travel == Vec3{} ? heading_of(body.command.aim().yaw) : travel;
    const double top_speed = sim.defs.rules.top_speed;
    motion.velocity = limited(motion.velocity + along * speed, top_speed);
    if (motion.move != Move::free) {
        motion.course.speed = std::clamp(motion.course.speed + speed, 0.0, top_speed);
        motion.course.exit_speed = std::clamp(motion.course.exit_speed + speed, 0.0, top_speed);
    }
    if (motion.move == Move::pound) {
        motion.pound.drift = flat(motion.velocity);
    }
}

} // namespace kheper
