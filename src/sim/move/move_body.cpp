#include "sim/move/move_body.hpp"

#include "sim/move/forces.hpp"
#include "sim/move/move_context.hpp"

#include <boost/pfr/core.hpp>

namespace kheper {
namespace {

template <class State>
constexpr MoveStyle style_of = MoveStyle::shooter;

template <class State>
    requires requires { State::style; }
constexpr MoveStyle style_of<State> = State::style;

template <class State>
constexpr bool is_forced = requires { State::is_forced; };

/// Calls `visit` with each move that such a body has, in the table's order.
template <class Visit>
void for_each_move(MoveContext& m, const Visit& visit) {
    const MoveStyle style = m.moves.platformer.enabled ? MoveStyle::platformer : MoveStyle::shooter;
    boost::pfr::for_each_field(m.motion.states, [&]<class State>(State& state) {
        if (style_of<State> == MoveStyle::any || style_of<State> == style) {
            visit(state);
        }
    });
}

template <class State>
bool has_body(const State& state, const Motion& motion) {
    if constexpr (requires { state.has_body(motion); }) {
        return state.has_body(motion);
    } else {
        return State::move == motion.move;
    }
}

/// Ticks the first move that has the body, among those that are forced or those that are not. False if none has.
template <bool Forced>
bool tick_move(MoveContext& m) {
    bool has_ticked = false;
    for_each_move(m, [&]<class State>(State& state) {
        if constexpr (requires { state.tick(m); } && Forced == is_forced<State>) {
            if (!has_ticked && has_body(state, m.motion)) {
                has_ticked = true;
                state.tick(m);
            }
        }
    });
    return has_ticked;
}

/// Whether a tick could change nothing. Most enemies spend most of a level so.
bool is_at_rest(const Sim& sim, const Body& body) {
    const Motion& motion = body.motion;
    if (body.command.ahead != 0 || body.command.right != 0 || body.command.buttons != Buttons{} ||
        motion.velocity != Vec3{} || !motion.grounded || motion.move != Move::free || motion.footing.machine >= 0) {
        return false;
    }
    const Moveset& moves = sim.defs[body.def].moves;
    bool is_idle = !motion.low && motion.brushed == Vec3{} && motion.liquid == contents::air &&
                   motion.haste.left == 0 && !motion.pushes[0].force && !motion.pushes[1].force;
    boost::pfr::for_each_field(motion.states, [&](const auto& state) {
        if constexpr (requires { state.is_at_rest(moves); }) {
            is_idle = is_idle && state.is_at_rest(moves);
        }
    });
    return is_idle && Space(sim, body).holds_up(box_of(motion, moves), moves.size.least_floor_z);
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

// Each move is a few lines in a file of its own, and calls between them were a quarter of the time.
[[gnu::flatten]] Moved move_body(const Sim& sim, Body& body) {
    body.motion.stepped = 0;
    if (body.motion.move == Move::hack || is_at_rest(sim, body)) {
        return {};
    }
    MoveContext m(sim, body);
    count_down(m.motion.haste.left);
    fade_pushes(m.motion, sim.defs);
    if (tick_move<true>(m)) {
        return m.moved;
    }
    for_each_move(m, [&](auto& state) {
        if constexpr (requires { state.start(m); }) {
            state.start(m);
        }
    });
    tick_move<false>(m);
    for_each_move(m, [&](auto& state) {
        if constexpr (requires { state.finish(m); }) {
            state.finish(m);
        }
    });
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
    interrupt_moves(motion, Interruption::launch);
    if (motion.grounded && dot(velocity, motion.footing.normal) > 0 && velocity.z > 0) {
        motion.grounded = false;
        motion.states.jump.late = 0;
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
        motion.states.pound.drift = flat(motion.velocity);
    }
}

} // namespace kheper
