#include "present/figures.hpp"

#include "present/light.hpp"

#include <glm/gtc/quaternion.hpp>

namespace kheper {
namespace {

BrainState::Stance stance_of(const Body& body, const Session& session) {
    if (body.id == session.world().player) {
        return BrainState::Stance::ready;
    }
    const bool thinks = body.mind.brain && body.timers.reel == 0;
    return thinks ? session.defs()[body.mind.brain].states[body.mind.state].stance : BrainState::Stance::at_ease;
}

} // namespace

void Figures::follow() {
    const World& world = session_.world();
    std::erase_if(figures_, [&](const Figure& figure) { return world.find(figure.id) == nullptr; });
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        const Body& body = world.bodies[index];
        if (index == figures_.size()) {
            const double ready = stance_of(body, session_) == BrainState::Stance::at_ease ? 0 : 1;
            figures_.push_back({.id = body.id,
                                .gait = Gait(session_.defs()[session_.defs()[body.def].model]),
                                .feet = body.motion.position,
                                .yaw = body.facing,
                                .pose = {.ready = ready}});
        }
        animate(figures_[index], body);
    }
    for (const Event& event : session_.events()) {
        hear(event);
    }
}

void Figures::animate(Figure& figure, const Body& body) const {
    constexpr double radians_per_unit = 0.05;
    const Motion& motion = body.motion;
    const BrainState::Stance stance = stance_of(body, session_);
    const bool winds_up = stance == BrainState::Stance::winding_up;
    figure.feet_before = std::exchange(figure.feet, motion.position);
    figure.yaw_before = std::exchange(figure.yaw, body.facing);

    Pose& pose = figure.pose;
    const double speed = motion.grounded && !motion.low ? length(flat(motion.velocity)) : 0;
    if (speed > 1) {
        pose.going = heading_of(aim_along(motion.velocity).yaw - figure.yaw);
    }
    pose.pitch = aim_of(body).pitch;
    pose.twist = wrap_degrees(aim_of(body).yaw - body.facing);
    pose.menace = figure.warning;
    const double wingbeat =
        session_.world().tick * 150.0 / session_.defs()[body.def].moves.size.width + static_cast<int>(body.id) * 77;
    const double flap = motion.grounded ? -25 : 42 * sin_degrees(wingbeat * 2);
    ease(pose.flap, winds_up ? 55 : flap, 0.02);
    pose.phase += std::min(speed, 450.0) * radians_per_unit * tick_seconds;
    ease(pose.stride, std::min(std::sqrt(speed / 400), 1.0), 0.05);
    ease(pose.ready, stance == BrainState::Stance::at_ease ? 0.0 : 1.0, 0.06);
    const bool is_rooted = session_.defs()[body.def].moves.run.speed == 0;
    ease(pose.brace, !is_rooted && (winds_up || motion.low || !motion.grounded) ? 1.0 : 0.0, 0.05);
    const double slump = body.timers.reel > 0 ? 40 : 0;
    ease(pose.lean, slump + pose.stride * pose.going.x * 10 + pose.brace * 14 - figure.flinch * 45, 0.03);
    ease(figure.warning, winds_up ? 1.0 : 0.0, winds_up ? 0.2 : 0.03);
    const bool raises_arm = body.kit.melee.winding > 0 || (winds_up && !body.kit.gun.def);
    ease(pose.swing, raises_arm ? 75.0 : 0.0, raises_arm ? 0.04 : 0.07);
    ease(figure.flinch, 0.0, 0.05);
    ease(figure.forming, 0.0, 0.15);
    place_feet(figure, body);
}

void Figures::place_feet(Figure& figure, const Body& body) const {
    figure.gait.follow(body, session_.level(), session_.world());
    const std::span<const Gait::Foot> feet = figure.gait.feet();
    for (std::size_t leg = 0; leg < feet.size(); ++leg) {
        const Vec3 in_model = glm::inverse(glm::dmat4{place_of(figure, 1)}) * glm::dvec4{feet[leg].position, 1};
        figure.pose.feet[leg] = in_model - figure.gait.legs()[leg].rest;
    }
}

void Figures::hear(const Event& event) {
    const auto figure = std::ranges::find(figures_, event.body, &Figure::id);
    if (figure == figures_.end()) {
        return;
    }
    if (event.type == Event::Type::hurt) {
        figure->flinch = 1;
    } else if (event.type == Event::Type::fire) {
        figure->pose.lean -= 5;
    } else if (event.type == Event::Type::melee) {
        figure->pose.swing = -45;
    } else if (event.type == Event::Type::form || event.type == Event::Type::teleport ||
               event.type == Event::Type::blink) {
        figure->feet_before = figure->feet;
        figure->forming = 1;
    }
}

DefId<ModelDef> Figures::held_by(const Figure& figure, const Body& body) const {
    const bool swings = std::abs(figure.pose.swing) > 10 || !body.kit.gun.def;
    const WeaponId weapon = swings ? body.kit.melee.def : body.kit.gun.def;
    // A beast's jaws and claws are part of its own model.
    const std::vector<Bone>& bones = session_.defs()[session_.defs()[body.def].model].bones;
    const bool holds = weapon && (!swings || std::ranges::count(bones, Bone::Role::arms, &Bone::role) > 0);
    return holds ? session_.defs()[weapon].look.model : DefId<ModelDef>{};
}

const Figures::Figure* Figures::find(BodyId id) const {
    const auto found = std::ranges::lower_bound(figures_, id, {}, &Figure::id);
    return found != figures_.end() && found->id == id ? &*found : nullptr;
}

glm::mat4 Figures::place_of(const Figure& figure, double blend) {
    // Bent legs are shorter.
    const double sink = figure.pose.brace * 3.5 + figure.pose.stride * std::abs(std::sin(figure.pose.phase)) * 2.5;
    // A shell on planted legs tilts with them, and rears to bite.
    const double rear = figure.gait.feet().empty() ? 0 : figure.warning * 0.6;
    const Vec3 top = direction(figure.gait.shell_up() - heading_of(figure.yaw) * rear);
    const glm::dmat4 tilted =
        glm::translate(glm::dmat4{1}, glm::mix(figure.feet_before, figure.feet, blend) + up * (rear * 12 - sink)) *
        glm::mat4_cast(glm::dquat(up, top));
    return glm::mat4{tilted} *
           standing_at({}, figure.yaw_before + wrap_degrees(figure.yaw - figure.yaw_before) * blend);
}

glm::mat4 Figures::gun_place(const Figure& figure, const Body& body, double blend) const {
    return place_of(figure, blend) * rigs_[session_.defs()[body.def].model].socket(Bone::Role::gun, figure.pose);
}

void Figures::add_to(Scene& scene, double blend, BodyId unseen) const {
    const World& world = session_.world();
    const Defs& defs = session_.defs();
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const Figure& figure = figures_[index];
        const Body& body = world.bodies[index];
        if (body.id == unseen) {
            continue;
        }
        const bool chosen = body.side == Side::spirit || body.id == world.hack.marked;
        Draw style{.place = place_of(figure, blend),
                   .rim = glm::mix(chosen ? linear(palette::spirit, 1.2) : linear(palette::harm, 0.18),
                                   linear(palette::harm, 2.2), static_cast<float>(figure.warning)),
                   .flash = linear(palette::harm, figure.flinch * 0.5 + figure.forming * 3),
                   .glow = static_cast<float>(body.timers.reel > 0 ? 0 : 1 + figure.warning * 3)};
        rigs_[defs[body.def].model].add_to(scene.solids, figure.pose, style);
        if (const DefId<ModelDef> held = held_by(figure, body)) {
            style.place = gun_place(figure, body, blend);
            rigs_[held].add_to(scene.solids, {}, style);
        }
        if (figure.warning > 0.02) {
            // It grows with distance, so that a far warning is still seen.
            const glm::vec3 muzzle = muzzle_of(body.id);
            const double radius = figure.warning * (6 + glm::distance(muzzle, scene.camera.eye) / 70);
            scene.sparks.push_back({muzzle, muzzle, static_cast<float>(radius), linear(palette::harm, 7)});
        }
    }
}

Box Figures::box_of(BodyId id, double blend) const {
    const Figure* figure = find(id);
    if (figure == nullptr) {
        return {};
    }
    return kheper::box_of(*session_.world().find(id), session_.defs())
        .moved((figure->feet_before - figure->feet) * (1 - blend));
}

Vec3 Figures::muzzle_of(BodyId id) const {
    const Figure* figure = find(id);
    const Body* body = session_.world().find(id);
    if (figure == nullptr) {
        return {};
    }
    const DefId<ModelDef> held = held_by(*figure, *body);
    return (gun_place(*figure, *body, 1) * (held ? rigs_[held].socket(Bone::Role::muzzle, {}) : glm::mat4{1}))[3];
}

} // namespace kheper
