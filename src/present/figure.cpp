#include "present/figure.hpp"

#include "present/cues.hpp"
#include "present/light.hpp"
#include "sim/space.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace kheper {

Figure::Figure(const Body& body, const Viewer& viewer, const Rigs& rigs)
    : viewer_(viewer), rigs_(&rigs), id_(body.id), def_(body.def), rig_(&rigs[viewer.defs()[body.def].model]),
      animator_(rig_->model(), static_cast<int>(body.id)), gait_(rig_->skeleton(), viewer.defs()[body.def].scale),
      feet_(body.motion.position), yaw_(body.facing), moves_(rig_->skeleton().joints.size()) {
    pose_.ready = stance_of(body) == BrainState::Stance::at_ease ? 0 : 1;
}

BrainState::Stance Figure::stance_of(const Body& body) const {
    if (body.team != Team::enemies && body.summoner == BodyId::none) {
        return BrainState::Stance::ready;
    }
    const bool thinks = body.mind.brain && body.timers.reel == 0;
    return thinks ? viewer_.defs()[body.mind.brain].states[body.mind.state].stance : BrainState::Stance::at_ease;
}

void Figure::follow(const Body& body) {
    constexpr double radians_per_unit = 0.05;
    const Motion& motion = body.motion;
    const Moveset& moves = viewer_.defs()[def_].moves;
    const BrainState::Stance stance = stance_of(body);
    const bool winds_up = stance == BrainState::Stance::winding_up;
    feet_before_ = std::exchange(feet_, motion.position);
    yaw_before_ = std::exchange(yaw_, body.facing);

    const bool is_carried = body.mount.carrier != BodyId::none || body.husk.flight > 0;
    const bool strides = !is_carried && ((motion.grounded && !motion.low) || motion.move == Move::wall_run);
    const double speed = strides ? length(flat(motion.velocity)) : 0;
    if (speed > 1) {
        pose_.going = heading_of(aim_along(motion.velocity).yaw - yaw_);
    }
    pose_.pitch = aim_of(body).pitch + glm::degrees(std::atan(dot(tilt_, heading_of(yaw_))));
    pose_.twist = wrap_degrees(aim_of(body).yaw - body.facing);
    pose_.menace = warning_;
    const double wingbeat = viewer_.world().tick * 150.0 / moves.size.width + static_cast<int>(id_) * 77;
    const double flap = motion.grounded ? -25 : 42 * sin_degrees(wingbeat * 2);
    ease(pose_.flap, winds_up ? 55 : flap, 0.02);
    pose_.phase += std::min(speed, 450.0) * radians_per_unit * tick_seconds / viewer_.defs()[def_].scale;
    ease(pose_.stride, std::min(std::sqrt(speed / 400), 1.0), 0.05);
    ease(pose_.ready, stance == BrainState::Stance::at_ease ? 0.0 : 1.0, 0.06);
    ease(pose_.brace,
         moves.run.speed > 0 && (winds_up || motion.low || (!motion.grounded && motion.move != Move::wall_run)) ? 1.0
                                                                                                                : 0.0,
         0.05);
    ease(warning_, winds_up ? 1.0 : 0.0, winds_up ? 0.08 : 0.03);
    follow_blows(body);
    animator_.follow({speed / std::max(moves.run.speed, 1.0), pose_.going, stance != BrainState::Stance::at_ease,
                      move_cue_of(body, rig_->model())},
                     held_cue_of(body, rig_->model(), viewer_));
    pose_.layers = animator_.layers();

    // What goes on all fours is low enough already.
    const bool reclines = motion.low && !has_clip(Cue::slide) && moves.size.height > 1.3 * moves.size.width;
    const Vec3 going = direction(flat(motion.velocity));
    Vec3 tilt = reclines ? (going == Vec3{} ? heading_of(yaw_) : going) * -1.25 : Vec3{};
    tilt += motion.move == Move::dash ? going * 0.5 : Vec3{};
    tilt += motion.move == Move::wall_run ? motion.states.wall.plane.normal * 0.45 : Vec3{};
    ease(tilt_, tilt, 0.035);
    ease(sliding_, reclines ? 1.0 : 0.0, 0.035);
    ease(flinch_, 0.0, 0.05);
    ease(forming_, 0.0, 0.15);
    take_in_hand(body);
    rig_->skeleton().plants_feet ? place_feet(body) : fit_feet_to_ground(body);
    is_posed_ = false;
}

/// The trunk and arms, as it gives a blow or takes one.
void Figure::follow_blows(const Body& body) {
    const bool winds_up = stance_of(body) == BrainState::Stance::winding_up;
    const bool is_staggered = body.timers.reel > 0 && body.poise.steady > 0;
    const bool is_flung = is_staggered || body.husk.flight > 0 || body.husk.fuse > 0;
    // It rears back with its gun aloft, and then snaps down on to its mark.
    const bool rears = winds_up && !body.mind.mark;
    const auto unless = [&](Cue cue, double degrees) { return has_clip(cue) ? 0 : degrees; };
    const double lean = unless(Cue::run, pose_.stride * pose_.going.x * 10 + pose_.brace * 14) -
                        unless(Cue::flinch, flinch_ * 20) - unless(Cue::windup_gun, rears ? 30 : 0) +
                        unless(Cue::left, body.timers.reel > 0 ? 40 : 0);
    ease(pose_.lean, is_flung ? unless(Cue::stagger, -38) : lean, 0.03);

    const bool raises_arm = body.kit.melee.winding > 0 || (winds_up && !body.kit.gun.def);
    ease(pose_.swing, raises_arm ? 75.0 : 0.0, raises_arm ? 0.04 : 0.07);
    const double aloft = rears && !raises_arm ? 40 : 0;
    ease(pose_.aloft, is_flung ? 105.0 : aloft, 0.025);

    const Vec3 sway = is_staggered ? blow_ * 0.22 + heading_of(body.timers.reel * 7.0) * 0.13 : Vec3{};
    ease(knock_, body.husk.flight > 0 ? limited(flat(body.motion.velocity) / 600.0, 1.1) : sway, 0.06);
    ease(commitment_, 0.0, 0.05);
    ease(shock_, 0.0, 0.06);
    const double burnt = 1 - share_of(body.husk.fuse, viewer_.defs()[def_].husk.fuse + 1);
    swell_ = body.husk.fuse > 0 ? burnt * (0.3 + 0.08 * std::sin(burnt * burnt * 30)) : 0;
}

void Figure::place_feet(const Body& body) {
    if (body.mount.carrier != BodyId::none) {
        pose_.feet = {};
        return;
    }
    gait_.follow(body, viewer_.level(), viewer_.world());
    const std::span<const Gait::Foot> feet = gait_.feet();
    for (std::size_t leg = 0; leg < feet.size(); ++leg) {
        const Vec3 in_model = glm::inverse(glm::dmat4{place(1)}) * glm::dvec4{feet[leg].position, 1};
        pose_.feet[leg] = in_model - gait_.legs()[leg].rest;
    }
}

/// Its box rests on the highest ground beneath it, so on a slope or a stair it sinks, and lifts its upper foot.
void Figure::fit_feet_to_ground(const Body& body) {
    constexpr double reach = 12;
    const std::vector<Leg>& legs = rig_->skeleton().legs;
    const double scale = viewer_.defs()[def_].scale;
    const bool stands = body.motion.grounded && !body.motion.low && pose_.stride < 0.7;
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        const Vec3 top{standing_at(feet_, yaw_) * glm::vec4{Vec3{Vec2{legs[leg].rest}, reach} * scale, 1}};
        const Touch floor = stands ? cast_at_level(viewer_.level(), viewer_.world(), top, -up * 2.0 * reach * scale,
                                                   contents::stops_bodies)
                                   : Touch{};
        ease(ground_[leg], floor && floor.fraction > 0 ? reach * (1 - 2 * floor.fraction) : 0, 0.04);
    }
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        pose_.feet[leg] = up * (ground_[leg] - std::ranges::min(ground_));
    }
}

void Figure::hear(const Event& event, const Body& body) {
    if (const std::optional<Cue> cue = cue_after(event, body)) {
        animator_.play(*cue);
    }
    if (event.type == Event::Type::hurt) {
        const auto& hurt = event.as<payload::Hurt>();
        const Body* attacker = viewer_.world().find(hurt.attacker);
        flinch_ = 1;
        animator_.flinch();
        blow_ = attacker != nullptr ? direction(flat(feet_ - attacker->motion.position)) : -heading_of(yaw_);
        const double force = std::min(0.14 + hurt.damage / viewer_.defs()[def_].health, 0.4);
        knock_ = limited(knock_ + blow_ * (force / viewer_.defs()[def_].scale), std::max(length(knock_), 0.45));
    } else if (event.type == Event::Type::stagger || event.type == Event::Type::ward_break) {
        shock_ = 1;
    } else if (event.type == Event::Type::commit) {
        commitment_ = 1;
    } else if (event.type == Event::Type::fire) {
        pose_.lean -= has_clip(Cue::attack_gun) ? 0 : 5;
    } else if (event.type == Event::Type::melee) {
        pose_.swing = -45;
    } else if (event.type == Event::Type::form || event.type == Event::Type::teleport ||
               event.type == Event::Type::blink) {
        feet_before_ = feet_;
        forming_ = 1;
    }
}

void Figure::take_in_hand(const Body& body) {
    const auto model_of = [&](const Weapon& weapon) {
        return weapon.def ? viewer_.defs()[weapon.def].look.model : DefId<ModelDef>{};
    };
    const auto has = [&](Bone::Role role) { return rig_->skeleton().find(role) >= 0; };
    const std::optional<Cue> action = animator_.action();
    const bool swings = !body.kit.gun.def || action == Cue::windup_melee || action == Cue::commit_melee ||
                        action == Cue::attack_melee || (!has_clip(Cue::attack_melee) && std::abs(pose_.swing) > 10);
    // A beast's jaws and claws are part of its own model. A sketch's arms hold one weapon at a time.
    const bool swaps = swings && rig_->model().clips.empty() && has(Bone::Role::arms) && !has(Bone::Role::melee);
    at_gun_ = has(Bone::Role::gun) ? model_of(swaps ? body.kit.melee : body.kit.gun) : DefId<ModelDef>{};
    at_melee_ = swings && has(Bone::Role::melee) ? model_of(body.kit.melee) : DefId<ModelDef>{};
}

std::span<const glm::mat4> Figure::moves() const {
    if (!std::exchange(is_posed_, true)) {
        pose_joints(rig_->model(), pose_, moves_);
    }
    return moves_;
}

glm::mat4 Figure::place(double blend) const {
    // Bent legs are shorter.
    const double bob = pose_.brace * 3.5 + pose_.stride * std::abs(std::sin(pose_.phase)) * 2.5;
    const double sink = (has_clip(Cue::idle) ? 0 : bob) - std::ranges::min(ground_);
    // A shell on planted legs tilts with them, and rears to bite.
    const double rear = gait_.feet().empty() || has_clip(Cue::windup_melee) ? 0 : warning_ * 0.6;
    const Vec3 top = direction(gait_.shell_up() - heading_of(yaw_) * rear + tilt_ + knock_);
    const double scale = viewer_.defs()[def_].scale;
    const glm::dmat4 tilted =
        glm::translate(glm::dmat4{1}, feet(blend) + (up * (rear * 12 - sink) - tilt_ * sliding_ * 16.0) * scale) *
        glm::scale(glm::mat4_cast(glm::dquat(up, top)), Vec3{1 + swell_, 1 + swell_, 1 + swell_ / 3} * scale);
    return glm::mat4{tilted} * standing_at({}, yaw_before_ + wrap_degrees(yaw_ - yaw_before_) * blend);
}

void Figure::add_to(Scene& scene, std::vector<Draw>& draws, double blend, const Sheen& sheen) const {
    rig_->add_to(scene, draws, place(blend), moves(), sheen);
    for (const Bone::Role socket : {Bone::Role::gun, Bone::Role::melee}) {
        if (const DefId<ModelDef> held = held_at(socket); held && !(*rigs_)[held].is_empty()) {
            (*rigs_)[held].add_to(scene, draws, place_of(socket, blend), sheen);
            draws.back().is_slight = viewer_.defs()[def_].scale <= 1;
        }
    }
}

Vec3 Figure::muzzle() const {
    if (!viewer_.defs()[def_].gun || rig_->skeleton().find(Bone::Role::gun) < 0) {
        return place(1) * glm::vec4{rig_->is_empty() ? Vec3{} : rig_->model().bounds.centre(), 1};
    }
    return (place_of(Bone::Role::gun, 1) * (at_gun_ ? (*rigs_)[at_gun_].socket(Bone::Role::muzzle) : glm::mat4{1}))[3];
}

} // namespace kheper
