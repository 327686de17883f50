#include "present/viewpoint.hpp"

#include "present/light.hpp"
#include "present/shoulder.hpp"
#include "sim/space.hpp"

namespace kheper {

void Viewpoint::cut() {
    const Body& player = viewer_.body();
    now_ = {.eye = eye_of(player, viewer_.defs()), .boom = 1000};
    before_ = now_;
    eye_height_ = now_.eye.z - player.motion.position.z;
    stair_lag_ = 0;
    dip_ = 0;
    dip_wanted_ = 0;
}

Vec3 Viewpoint::eye_in_body() {
    const Motion& motion = viewer_.body().motion;
    const Moveset& moves = viewer_.defs()[viewer_.body().def].moves;
    ease(eye_height_, eye_of(motion, moves).z - motion.position.z, 0.03);
    stair_lag_ = std::clamp(stair_lag_ + motion.stepped, -2 * moves.size.step, 2 * moves.size.step);
    ease(stair_lag_, 0.0, 0.045);
    ease(dip_, dip_wanted_, 0.025);
    ease(dip_wanted_, 0.0, 0.05);
    const double height = eye_height_ - stair_lag_ - std::min(dip_, eye_height_ / 2);

    // An eye that lags above the body must still keep clear of the ceiling.
    constexpr double clearance = 7;
    const double reach = std::max(height, 0.0) + clearance;
    const Touch ceiling =
        cast_at_level(viewer_.level(), viewer_.world(), motion.position + up, up * reach, contents::stops_shots);
    return motion.position + up * (ceiling ? std::min(height, 1 + reach * ceiling.fraction - clearance) : height);
}

double Viewpoint::wanted_roll() const {
    const Body& player = viewer_.body();
    const Vec3 right = right_of(heading_of(player.command.aim().yaw));
    if (player.motion.move == Move::wall_run) {
        return 9 * dot(player.motion.states.wall.plane.normal, right);
    }
    return std::clamp(dot(player.motion.velocity, right) / 400, -2.5, 2.5);
}

void Viewpoint::hear(const Event& event, const Comforts& comforts) {
    constexpr double most_shake = 2.2;
    const Body& player = viewer_.body();
    const auto jolt = [&](double degrees) {
        now_.shake = comforts.shake ? std::clamp(degrees, now_.shake, most_shake) : 0;
    };
    const auto punch = [&](double degrees) { now_.punch = comforts.shake ? std::max(degrees, now_.punch) : 0; };
    if (event.type == Event::Type::blast) {
        jolt(most_shake * (1 - distance(event.position, now_.eye) / (4 * event.as<payload::Blast>().radius)));
    } else if (event.type == Event::Type::death && event.as<payload::Death>().killer == player.id) {
        jolt(0.5);
        punch(2.5);
    } else if ((event.type == Event::Type::ward_break && event.as<payload::Other>().other == player.id) ||
               (event.type == Event::Type::parry && event.body == player.id)) {
        jolt(1.2);
        punch(6);
    } else if (event.body != player.id) {
        return;
    } else if (event.type == Event::Type::teleport || event.type == Event::Type::blink ||
               event.type == Event::Type::respawn) {
        cut();
    } else if (event.type == Event::Type::land && comforts.bob) {
        dip_wanted_ = std::min(event.as<payload::Speed>().speed / 70, 14.0);
    } else if (event.type == Event::Type::hack) {
        eye_height_ = eye_of(player, viewer_.defs()).z - player.motion.position.z;
    } else if (event.type == Event::Type::hurt) {
        jolt(0.5 + event.as<payload::Hurt>().damage / 25);
    } else if (event.type == Event::Type::slam) {
        jolt(0.5 + event.as<payload::Height>().height / 250);
    } else if (event.type == Event::Type::fire) {
        jolt(0.22 * viewer_.defs()[event.as<payload::Shot>().weapon].look.kick);
    }
}

void Viewpoint::follow(const ViewOptions& view_options) {
    const World& world = viewer_.world();
    const Body& player = viewer_.body();
    before_ = now_;
    ease(now_.shake, 0.0, 0.06);
    ease(now_.punch, 0.0, 0.045);
    for (const Event& event : viewer_.events()) {
        hear(event, view_options.comforts);
    }
    now_.eye = eye_in_body();
    if (view_options.is_third_person) {
        const double room = length(boom_from(now_.eye, view_options.aim, viewer_).back);
        ease(now_.boom, room, 0.08);
        now_.boom = std::min(now_.boom, room);
    }
    double widen = std::clamp((length(player.motion.velocity) - 420) / 70, 0.0, 9.0);
    if (const Body* target = world.find(viewer_.player().hack.flight.target)) {
        const double gone = 1 - share_of(viewer_.player().hack.flight.left, viewer_.defs().rules.hack.flight);
        now_.eye = glm::mix(now_.eye, eye_of(*target, viewer_.defs()), glm::smoothstep(0.0, 1.0, gone));
        widen = 22;
    }
    now_.recoil = player.kit.recoil;
    ease(now_.widen, widen, 0.06);
    ease(now_.roll, view_options.comforts.roll && !view_options.is_third_person ? wanted_roll() : 0, 0.06);
}

Camera Viewpoint::camera(const ViewOptions& view_options) const {
    const double blend = view_options.blend;
    const Aim& aim = view_options.aim;
    Vec3 lens = eye(blend);
    if (view_options.is_third_person) {
        const Boom boom = boom_from(lens, aim, viewer_);
        lens = boom.shoulder + limited(boom.back, glm::mix(before_.boom, now_.boom, blend));
    }
    const Axes axes =
        axes_of({aim.yaw, std::min(aim.pitch + glm::mix(before_.recoil, now_.recoil, blend), steepest_pitch)});
    // A shake only rolls and pumps the view, so the crosshair stays on what it was on.
    const double shake = glm::mix(before_.shake, now_.shake, blend);
    const double beat = viewer_.clock() + blend;
    const double roll = glm::radians(glm::mix(before_.roll, now_.roll, blend) + shake * std::sin(beat * 0.55));
    const double across = glm::radians(view_options.field_of_view + glm::mix(before_.widen, now_.widen, blend) -
                                       glm::mix(before_.punch, now_.punch, blend) + shake * (1 + std::sin(beat * 0.8)));
    return {.eye = lens,
            .forward = axes.forward,
            .above = axes.above * std::cos(roll) + axes.right * std::sin(roll),
            .field_of_view = static_cast<float>(glm::degrees(2 * std::atan(std::tan(across / 2) * 9 / 16)))};
}

} // namespace kheper
