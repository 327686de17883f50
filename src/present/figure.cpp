#include "present/figure.hpp"

#include "present/light.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace kheper {

Figure::Figure(const Body& body, const Viewer& viewer, const Rigs& rigs)
    : viewer_(viewer), rigs_(&rigs), id_(body.id), def_(body.def),
      gait_(viewer.defs()[viewer.defs()[body.def].model], viewer.defs()[body.def].scale), feet_(body.motion.position),
      yaw_(body.facing) {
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

    // What goes on all fours is low enough already.
    const bool reclines = motion.low && moves.size.height > 1.3 * moves.size.width;
    const Vec3 going = direction(flat(motion.velocity));
    Vec3 tilt = reclines ? (going == Vec3{} ? heading_of(yaw_) : going) * -1.25 : Vec3{};
    tilt += motion.move == Move::dash ? going * 0.5 : Vec3{};
    tilt += motion.move == Move::wall_run ? motion.states.wall.plane.normal * 0.45 : Vec3{};
    ease(tilt_, tilt, 0.035);
    ease(sliding_, reclines ? 1.0 : 0.0, 0.035);
    ease(flinch_, 0.0, 0.05);
    ease(forming_, 0.0, 0.15);
    held_ = held_by(body);
    place_feet(body);
}

/// The trunk and arms, as it gives a blow or takes one.
void Figure::follow_blows(const Body& body) {
    const bool winds_up = stance_of(body) == BrainState::Stance::winding_up;
    const bool is_staggered = body.timers.reel > 0 && body.poise.steady > 0;
    const bool is_flung = is_staggered || body.husk.flight > 0 || body.husk.fuse > 0;
    // It rears back with its gun aloft, and then snaps down on to its mark.
    const bool rears = winds_up && !body.mind.mark;
    double lean = pose_.stride * pose_.going.x * 10 + pose_.brace * 14 - flinch_ * 20 - (rears ? 30 : 0);
    lean += body.timers.reel > 0 ? 40 : 0;
    ease(pose_.lean, is_flung ? -38.0 : lean, 0.03);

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

void Figure::hear(const Event& event) {
    if (event.type == Event::Type::hurt) {
        const auto& hurt = event.as<payload::Hurt>();
        const Body* attacker = viewer_.world().find(hurt.attacker);
        flinch_ = 1;
        blow_ = attacker != nullptr ? direction(flat(feet_ - attacker->motion.position)) : -heading_of(yaw_);
        const double force = std::min(0.14 + hurt.damage / viewer_.defs()[def_].health, 0.4);
        knock_ = limited(knock_ + blow_ * (force / viewer_.defs()[def_].scale), std::max(length(knock_), 0.45));
    } else if (event.type == Event::Type::stagger || event.type == Event::Type::ward_break) {
        shock_ = 1;
    } else if (event.type == Event::Type::commit) {
        commitment_ = 1;
    } else if (event.type == Event::Type::fire) {
        pose_.lean -= 5;
    } else if (event.type == Event::Type::melee) {
        pose_.swing = -45;
    } else if (event.type == Event::Type::form || event.type == Event::Type::teleport ||
               event.type == Event::Type::blink) {
        feet_before_ = feet_;
        forming_ = 1;
    }
}

DefId<ModelDef> Figure::held_by(const Body& body) const {
    const Defs& defs = viewer_.defs();
    const bool swings = std::abs(pose_.swing) > 10 || !body.kit.gun.def;
    const WeaponId weapon = swings ? body.kit.melee.def : body.kit.gun.def;
    // A beast's jaws and claws are part of its own model.
    const bool holds =
        weapon && (!swings || std::ranges::count(defs[defs[def_].model].bones, Bone::Role::arms, &Bone::role) > 0);
    return holds ? defs[weapon].look.model : DefId<ModelDef>{};
}

glm::mat4 Figure::place(double blend) const {
    // Bent legs are shorter.
    const double sink = pose_.brace * 3.5 + pose_.stride * std::abs(std::sin(pose_.phase)) * 2.5;
    // A shell on planted legs tilts with them, and rears to bite.
    const double rear = gait_.feet().empty() ? 0 : warning_ * 0.6;
    const Vec3 top = direction(gait_.shell_up() - heading_of(yaw_) * rear + tilt_ + knock_);
    const double scale = viewer_.defs()[def_].scale;
    const glm::dmat4 tilted =
        glm::translate(glm::dmat4{1}, feet(blend) + (up * (rear * 12 - sink) - tilt_ * sliding_ * 16.0) * scale) *
        glm::scale(glm::mat4_cast(glm::dquat(up, top)), Vec3{1 + swell_, 1 + swell_, 1 + swell_ / 3} * scale);
    return glm::mat4{tilted} * standing_at({}, yaw_before_ + wrap_degrees(yaw_ - yaw_before_) * blend);
}

void Figure::add_to(Scene& scene, std::vector<Draw>& draws, double blend, const Sheen& sheen) const {
    rig().add_to(scene, draws, place(blend), pose_, sheen);
    if (held_ && !(*rigs_)[held_].limbs().empty()) {
        (*rigs_)[held_].add_to(scene, draws, gun_place(blend), {}, sheen);
        draws.back().is_slight = viewer_.defs()[def_].scale <= 1;
    }
}

Vec3 Figure::muzzle() const {
    return (gun_place(1) * (held_ ? (*rigs_)[held_].socket(Bone::Role::muzzle, {}) : glm::mat4{1}))[3];
}

} // namespace kheper
