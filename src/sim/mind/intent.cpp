#include "sim/mind/intent.hpp"

#include "sim/mind/senses.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

bool is_safe_to_walk(const Sim& sim, const Body& body, const Vec3& stride) {
    constexpr double stopping_time = 0.1; // s
    const Moveset::Size& size = sim.defs[body.def].moves.size;
    const double reach = size.width / 2 + length(body.motion.velocity) * stopping_time;
    const Vec3 knee = body.motion.position + direction(stride) * reach + up * size.step;
    return is_safe_ground(sim, knee, 2 * size.step + reach);
}

/// A dash or a slide cannot stop at a ledge, so it is made only with floor ahead.
Buttons without_leaps_into_the_dark(const Sim& sim, const Body& body, const Vec3& stride, Buttons buttons) {
    const Moveset& moves = sim.defs[body.def].moves;
    const bool dashes = buttons.has(Button::dash) && !body.command.buttons.has(Button::dash);
    const bool slides = buttons.has(Button::slide) && body.motion.grounded;
    if (!dashes && !slides) {
        return buttons;
    }
    const Vec3 wanted = stride == Vec3{} ? heading_of(body.head.yaw) : stride;
    const Vec3 way = direction(body.motion.move == Move::slide ? flat(body.motion.velocity) : wanted);
    const double reach =
        moves.size.width + (dashes ? moves.dash.speed * to_seconds(moves.dash.duration) : moves.slide.speed / 6);
    const Vec3 eye = eye_of(body, sim.defs);
    const Vec3 run =
        way * (reach * cast_at_level(sim.level, sim.world, eye, way * reach, contents::stops_bodies).fraction * 0.95);
    constexpr double deepest = 240;
    if (is_safe_ground(sim, eye + run, deepest) && is_safe_ground(sim, eye + run / 2.0, deepest)) {
        return buttons;
    }
    return buttons.without({static_cast<std::uint16_t>(Buttons::bit(Button::dash) | Buttons::bit(Button::slide))});
}

Vec3 away_from_others(const Sim& sim, const Body& body) {
    const double room = sim.defs[body.mind.brain].elbow_room;
    const Box box = box_of(body, sim.defs);
    const Box personal = box.grown(room);
    Vec3 away{};
    sim.scratch.crowd.near(personal, [&](int index) {
        const Body& other = sim.world.bodies[index];
        const Box theirs = box_of(other, sim.defs);
        if (&other != &body && other.team == body.team && theirs.touches(personal)) {
            const double gap = length(glm::max(glm::max(theirs.min - box.max, box.min - theirs.max), 0.0));
            away += direction(flat(box.centre() - theirs.centre())) * std::max(1 - gap / (room + 1), 0.0);
        }
    });
    return limited(away, 1);
}

Aim next_aim(const Sim& sim, const Body& body, const Intent& intent) {
    const Aim from = aim_of(body);
    const Vec3 going = intent.surveyed + intent.blind;
    const Aim to = intent.look.value_or(going == Vec3{} ? from : aim_along(going));
    const double most = sim.defs[body.mind.brain].turn_speed * intent.turn_effort * tick_seconds;
    return {.yaw = from.yaw + std::clamp(wrap_degrees(to.yaw - from.yaw), -most, most),
            .pitch = move_toward(from.pitch - body.kit.recoil, to.pitch, most)};
}

} // namespace

bool is_safe_ground(const Sim& sim, const Vec3& place, double depth) {
    const Touch floor = cast_at_level(sim.level, sim.world, place, -up * depth, contents::stops_bodies);
    return floor && !sim.level.hazards.overlaps(Box{place - up * (depth * floor.fraction - 2), place}.grown(1),
                                                contents::anything);
}

void Intent::add(const Stride& stride, double effort) {
    (stride.is_surveyed ? surveyed : blind) += stride.way * effort;
    if (stride.leaps) {
        surveyed = stride.way;
        buttons.add(Button::jump);
    }
}

Command command_for(const Sim& sim, Body& body, const Intent& intent) {
    constexpr Ticks jostle_beat = 6;
    const bool flies = sim.defs[body.def].moves.flight.enabled;
    Command command{.buttons = intent.buttons};
    if (!intent.look && intent.surveyed == Vec3{} && intent.blind == Vec3{} && body.kit.recoil == 0 &&
        body.head == body.command.aim()) {
        return {.buttons = intent.buttons, .yaw = body.command.yaw, .pitch = body.command.pitch};
    }
    command.set_aim(next_aim(sim, body, intent));
    const bool stops_short =
        intent.blind != Vec3{} && !flies && body.motion.grounded && !is_safe_to_walk(sim, body, intent.blind);
    Vec3 stride = intent.surveyed + (stops_short ? Vec3{} : intent.blind);
    if (stops_short && stride == Vec3{}) {
        body.mind.progress = Mind::Progress::no_route;
    }
    if (stride != Vec3{}) {
        body.mind.jostle = is_on_beat(sim.world, body, jostle_beat) ? away_from_others(sim, body) : body.mind.jostle;
        const Vec3 jostled = limited(stride + body.mind.jostle * length(stride) * 0.6, std::min(length(stride), 1.0));
        const bool is_safe = body.mind.jostle == Vec3{} || flies || is_safe_to_walk(sim, body, jostled);
        stride = is_safe ? jostled : limited(stride, 1);
    }
    if (!flies) {
        command.buttons = without_leaps_into_the_dark(sim, body, stride, command.buttons);
    }
    // A flyer goes where it aims, and has `jump` and `slide` for the rest of the height.
    const Axes axes = axes_of({command.aim().yaw, flies ? command.aim().pitch : 0});
    const double ahead = dot(stride, axes.forward);
    command.set_stick({dot(stride, axes.right), ahead});
    const double rise = stride.z - ahead * axes.forward.z;
    if (flies && stride != Vec3{} && (std::abs(rise) > 0.25 || body.motion.grounded)) {
        command.buttons.add(rise > 0 || body.motion.grounded ? Button::jump : Button::slide);
    }
    return command;
}

} // namespace kheper
