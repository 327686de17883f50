#include "present/hands.hpp"

#include "present/light.hpp"
#include "present/strokes.hpp"
#include "present/tell.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/euler_angles.hpp>

#include <numbers>

namespace kheper {
namespace {

constexpr Vec3 right_at_rest{22, -10, -9};
constexpr Vec3 left_at_rest{22, 10, -7};
constexpr Vec3 left_out_of_sight{14, 15, -24};
constexpr Ticks swing_time = ticks_per_second / 9;
constexpr Ticks assembly_time = ticks_per_second / 2;

/// For the arms by what the left is doing, and for a gun by what the right is.
std::optional<Cue> cue_of(HandState state) {
    switch (state) {
    case HandState::reload:
        return Cue::reload;
    case HandState::charge:
    case HandState::wind_up:
        return Cue::windup;
    case HandState::melee:
        return Cue::attack;
    case HandState::cast:
        return Cue::cast;
    case HandState::hack:
        return Cue::hack;
    case HandState::slide:
    case HandState::wall_run:
        return Cue::slide;
    default:
        return std::nullopt;
    }
}

} // namespace

void Hands::Playing::follow(DefId<ModelDef> now, const Rigs& rigs, std::optional<Cue> held) {
    if (std::exchange(model, now) != now) {
        animator = now ? std::optional(Animator(rigs[now].model(), 0)) : std::nullopt;
    }
    if (animator) {
        animator->follow({}, held);
    }
}

void Hands::Arm::move_to(const Carry& wanted, double half_life, const Carry& jolt) {
    const bool is_new = eased.shift == Vec3{};
    eased = is_new ? wanted : eased;
    ease(eased.shift, wanted.shift, half_life);
    ease(eased.turn, wanted.turn, half_life);
    before = is_new ? eased : now;
    now = {eased.shift + jolt.shift, eased.turn + jolt.turn};
}

glm::mat4 Hands::Arm::grip(double blend) const {
    const Vec3 turn = glm::radians(glm::mix(before.turn, now.turn, blend));
    return glm::translate(glm::dmat4{1}, glm::mix(before.shift, now.shift, blend)) *
           glm::eulerAngleZYX(turn.z, turn.y, turn.x);
}

void Hands::hear(const Event& event) {
    switch (event.type) {
    case Event::Type::fire: {
        const WeaponDef& gun = viewer_.defs()[event.as<payload::Shot>().weapon];
        const bool is_thrown = gun.look.shot && gun.look.shot == gun.look.model;
        kick_ += gun.look.kick;
        if (weapon_.animator) {
            weapon_.animator->play(Cue::attack);
        }
        empty_for_ = is_thrown ? gun.trigger.interval * 2 / 3 : 0;
        break;
    }
    case Event::Type::melee:
        swinging_ = swing_time;
        break;
    case Event::Type::hack_ready:
    case Event::Type::parry:
        arrival_ = 0.2;
        break;
    case Event::Type::land:
        right_.eased.shift.z -= std::min(event.as<payload::Speed>().speed / 500, 2.0);
        break;
    case Event::Type::hack:
    case Event::Type::step_out:
    case Event::Type::respawn:
        arrival_ = 1;
        assembling_ = assembly_time;
        [[fallthrough]];
    case Event::Type::swap:
        empty_for_ = 0;
        put_away_ = {};
        right_.eased = assembling_ == assembly_time ? Carry{right_at_rest + Vec3{0, 0, -2}, {20, 0, 18}}
                                                    : Carry{right_at_rest + Vec3{-2, 0, -7}, {0, 25, 0}};
        break;
    default:
        break;
    }
}

Hands::Carry Hands::gait() const {
    const Body& player = viewer_.body();
    const double pace = comforts_.bob ? std::min(length(flat(player.motion.velocity)) / 400, 1.0) : 0;
    const Vec3 stride = Vec3{0, std::sin(phase_) * 0.7, std::cos(2 * phase_) * 0.45} * pace;
    const double wall_side =
        dot(player.motion.states.wall.plane.normal, right_of(heading_of(player.command.aim().yaw)));
    switch (states_.legs()) {
    case HandState::run:
        return {.shift = stride};
    case HandState::wall_run:
        return {stride * 1.4 + Vec3{0, -wall_side, 0}, {18 * wall_side, 0, 0}};
    case HandState::air:
        return {.shift = -up * std::clamp(player.motion.velocity.z / 600, -1.2, 1.2)};
    case HandState::slide:
        return {{-1, 1.5, -0.5}, {-22, 0, 0}};
    case HandState::dash:
        return {.shift = {-2.5, 0, 0}};
    case HandState::hack:
        return {.shift = {-14, -4, -10}};
    default:
        return {.shift = up * (comforts_.bob ? std::sin(phase_ / 5) * 0.15 : 0)};
    }
}

Hands::Carry Hands::wanted_right() const {
    constexpr Vec3 toward_crosshair{0, -1.5, 3};
    const Weapon& gun = viewer_.body().kit.gun;
    Carry carry{right_at_rest + gait().shift, toward_crosshair + gait().turn};
    if (!gun.def) {
        carry = {carry.shift + up * 2.0, carry.turn + Vec3{0, -22, 12}};
    }
    if (states_.right() == HandState::reload) {
        const double gone = 1 - share_of(gun.reloading, viewer_.defs()[gun.def].ammo.reload);
        const double lowered = std::min(std::sin(gone * std::numbers::pi) * 2, 1.0);
        const double rattle = std::sin(gone * 4 * std::numbers::pi);
        carry.shift += Vec3{-1, 1, -1.5 + rattle * 0.6} * lowered;
        carry.turn += Vec3{28, -24 + rattle * 5, 26} * lowered;
    }
    if (states_.right() == HandState::charge) {
        carry.shift +=
            Vec3{-3, 1.5, 0.3 * std::sin(phase_ * 9)} * share_of(gun.charged, viewer_.defs()[gun.def].trigger.charge);
    }
    if (states_.right() != HandState::fire) {
        // A new gun is turned side on, to be seen as it assembles.
        const double shown = glm::smoothstep(0.15, 0.6, share_of(assembling_, assembly_time));
        carry.shift += Vec3{0, -0.5, 0.5} * shown;
        carry.turn += Vec3{14, -2, 12} * shown;
    }
    if (states_.left() == HandState::melee || states_.left() == HandState::cast) {
        carry.shift += Vec3{-2, -2.5, -2};
    }
    return carry;
}

/// The weapon sweeps like a clock's hand, from upright at the left to below the gun, and so stays side on to the eye.
Hands::Carry Hands::swing() const {
    const double gone = 1 - share_of(swinging_, swing_time);
    const double reach = std::sin(gone * std::numbers::pi);
    // A fist or a claw has no haft to bring it up into view, so it starts higher.
    return {glm::mix(Vec3{25, 8, has_haft(states_.left_holds()) ? -7 : -3}, Vec3{23, -2, -13}, gone) +
                Vec3{3, 0, 1} * reach,
            glm::mix(Vec3{15, 0, -12}, Vec3{100, -4, -14}, gone)};
}

Hands::Carry Hands::wanted_left() const {
    const Body& player = viewer_.body();
    const bool has_wall_to_left =
        dot(player.motion.states.wall.plane.normal, right_of(heading_of(player.command.aim().yaw))) > 0;
    switch (states_.left()) {
    case HandState::wind_up:
        if (states_.left_holds().rack == WeaponId::Rack::melee) {
            return {{25, 11, has_haft(states_.left_holds()) ? -7 : -3}, {-24, -12, -8}};
        }
        return {{19, 12, -5}, {-15, -35, 0}};
    case HandState::melee:
        return swing();
    case HandState::cast:
        return {{26, 9, -7}, {20, -12, -10}};
    case HandState::hack:
        return {{27, 6, -5}, {60, -20, -14}};
    case HandState::slide:
        return {{25, 11, -9 + 0.2 * std::sin(phase_ * 4)}, {70, -14, 10}};
    case HandState::wall_run:
        if (has_wall_to_left) {
            return {{23, 18, -4 + 0.5 * std::sin(phase_)}, {0, -28, 14}};
        }
        break;
    case HandState::reload:
        // It brings the fresh load up from the belt, and slaps it home.
        return {right_.eased.shift + Vec3{3, 5, -0.5 + 2 * std::sin(phase_ * 1.5)}, {50, -25, -35}};
    default:
        break;
    }
    if (!player.kit.gun.def) {
        return {left_at_rest + gait().shift * Vec3{1, -1, 1}, gait().turn + Vec3{0, -22, -12}};
    }
    // A weapon stays level after its swing, or its tip would come back up into view.
    return {left_out_of_sight, {put_away_ ? 110 : 0, 20, 0}};
}

void Hands::follow(const Comforts& comforts) {
    comforts_ = comforts;
    states_.follow(viewer_);
    const Body& player = viewer_.body();
    const Aim aim = player.command.aim();
    const Vec2 turned{wrap_degrees(aim.yaw - last_aim_.yaw), aim.pitch - last_aim_.pitch};
    last_aim_ = aim;
    ease(sway_, viewer_.attempt().clock > 1 ? glm::clamp(turned, -3.0, 3.0) : Vec2{}, 0.05);
    ease(kick_, 0.0, 0.045);
    ease(twist_, states_.left() == HandState::wind_up || states_.left() == HandState::melee || put_away_ ? 1.0 : 0.0,
         0.02);
    count_down(swinging_);
    count_down(assembling_);
    ease(arrival_, 0.0, 0.1);
    ease(surge_, player.timers.surge > 0 ? 1.0 : 0.0, 0.04);
    ease(onset_, surge_onset(player, viewer_.defs()), 0.04);
    count_down(empty_for_);
    phase_ += 9.5 * tick_seconds;
    arms_.follow(viewer_.defs()[player.def].hands, rigs_, cue_of(states_.left()));
    weapon_.follow(model_of(player.kit.gun.def ? player.kit.gun.def : player.kit.melee.def), rigs_,
                   cue_of(states_.right()));
    for (const Event& event : viewer_.events()) {
        if (event.body == player.id) {
            hear(event);
        }
    }
    const Carry sway{{0, -0.5 * sway_.x, -0.4 * sway_.y}, {-2 * sway_.x, sway_.y, -sway_.x}};
    const Carry left = wanted_left();
    if (states_.left() == HandState::melee) {
        put_away_ = states_.left_holds();
    } else if (left.shift != left_out_of_sight) {
        put_away_ = {};
    }
    left_.move_to(left, left.shift == left_out_of_sight ? 0.07 : 0.022, sway);
    right_.move_to(wanted_right(), 0.045, {sway.shift - Vec3{1.5 * kick_, 0, 0}, sway.turn - Vec3{0, 5 * kick_, 0}});
}

DefId<ModelDef> Hands::model_of(WeaponId weapon) const {
    return weapon ? viewer_.defs()[weapon].look.model : DefId<ModelDef>{};
}

bool Hands::has_haft(WeaponId weapon) const {
    const DefId<ModelDef> model = model_of(weapon);
    if (!model || weapon.rack != WeaponId::Rack::melee) {
        return false;
    }
    const Vec3& tip = rigs_[model].model().bounds.max;
    return tip.z > tip.x / 2;
}

HandPlaces Hands::places(const Camera& camera, double blend) const {
    const auto in_world = [&](glm::vec4 local) {
        // The hands are drawn through a narrower lens than the world.
        local.x *=
            std::tan(glm::radians(Scene::held_field_of_view / 2)) / std::tan(glm::radians(camera.field_of_view / 2));
        return Vec3{camera.to_world() * local};
    };
    const DefId<ModelDef> gun = model_of(viewer_.body().kit.gun.def);
    const glm::mat4 muzzle = gun ? rigs_[gun].socket(Bone::Role::muzzle) : glm::mat4{1};
    return {in_world((right_.grip(blend) * muzzle)[3]), in_world(left_.grip(blend) * glm::vec4{3, 0, 0, 1})};
}

Sheen Hands::sheen() const {
    const double throb = comforts_.flashes ? 1 + 0.3 * std::sin(phase_ * 1.6) : 1;
    // A hack turns the old hands to light. Matter spreads from the new elbows to the muzzle, and a surge waits for it.
    constexpr double elbows = 10;
    constexpr double muzzle = 48;
    const auto& flight = viewer_.player().hack.flight;
    const double leaving = 1 - share_of(flight.left, viewer_.defs().rules.hack.flight);
    const double unmade = flight.left > 0 ? std::min(0.3 + 1.6 * leaving, 1.0) : share_of(assembling_, assembly_time);
    const double made = 1 - glm::smoothstep(0.0, 0.2, unmade);
    return {.rim = linear(palette::spirit, states_.legs() == HandState::hack ? 3 : arrival_ * 2 + 0.3 * (1 - made)) +
                   linear(surge_colour, (0.25 * surge_ + 1.2 * onset_) * throb * made),
            .glow = static_cast<float>(1 + 0.5 * surge_ + 1.5 * onset_),
            .livery = {linear(surge_colour), surge_},
            .assembled = unmade > 0 ? static_cast<float>(glm::mix(muzzle, elbows, unmade)) : 0};
}

/// Lightning that crawls from the wrist to the muzzle.
void Hands::add_surge(Scene& scene, double blend) const {
    if (surge_ < 0.1 || assembling_ > assembly_time / 4) {
        return;
    }
    const Camera& camera = scene.camera;
    const Vec3 right{glm::cross(camera.forward, camera.above)};
    const Vec3 muzzle = places(camera, blend).muzzle;
    const double size = dot(muzzle - Vec3{camera.eye}, Vec3{camera.forward}) / 20;
    const Ticks leap = comforts_.flashes ? viewer_.clock() / 7 : 0;
    for (const int side : {0, 1}) {
        const Vec3 wrist = muzzle + (right * (2.0 + 8 * side) - Vec3{camera.above} * (7.0 - 5 * side)) * size;
        stroke_bolt(scene, wrist, muzzle + Vec3{camera.above} * size, 0.9 * size, 2 * leap + side,
                    {linear(surge_colour, 1.5 * surge_ + 3 * onset_), 1.5 + 3 * onset_});
    }
}

void Hands::add_charge(Scene& scene, double blend) const {
    const Weapon& gun = viewer_.body().kit.gun;
    if (gun.charged > 0) {
        const glm::vec3 at = places(scene.camera, blend).muzzle;
        const double charge = share_of(gun.charged, viewer_.defs()[gun.def].trigger.charge);
        scene.sparks.push_back({at, at, static_cast<float>(1 + 3.5 * charge),
                                linear(viewer_.defs()[gun.def].look.colour, 3 + 4 * charge)});
    }
}

/// The right hand and the one that supports a gun are modelled about the grip, and the free left about its own joint.
void Hands::add_arms(Scene& scene, const glm::mat4& right, const glm::mat4& left, bool left_is_busy) const {
    const Rig& rig = rigs_[arms_.model];
    const std::vector<Joint>& joints = rig.skeleton().joints;
    const std::span<glm::mat4> limbs = rig.add_limbs_to(scene, scene.held, {.sheen = sheen()});
    pose_joints(rig.model(), arms_.pose(), limbs);
    for (int index = 0; index < std::ssize(joints); ++index) {
        const Joint* left_root = nullptr;
        bool supports = false;
        for (int joint = index; joint >= 0; joint = joints[joint].parent) {
            left_root = joints[joint].is_twin ? &joints[joint] : left_root;
            supports = supports || joints[joint].role == Bone::Role::support;
        }
        const bool is_left = left_root != nullptr && !supports;
        const glm::mat4 place =
            is_left ? glm::translate(left, glm::vec3{left_root->is_sketched ? Vec3{} : -left_root->pivot}) : right;
        const bool is_shown = left_is_busy ? !supports : !is_left;
        limbs[index] = is_shown ? place * limbs[index] : glm::mat4{0};
    }
}

void Hands::add_to(Scene& scene, double blend) const {
    constexpr Ticks regrowth = 10;
    const glm::mat4 right = scene.camera.to_world() * right_.grip(blend);
    const glm::mat4 left = scene.camera.to_world() * left_.grip(blend);
    const Sheen sheen = this->sheen();
    const std::size_t first = scene.held.size();
    const bool left_is_busy = distance(left_.eased.shift, left_out_of_sight) > 3;
    if (arms_.model && !rigs_[arms_.model].is_empty()) {
        add_arms(scene, right, left, left_is_busy);
    }
    if (weapon_.model && empty_for_ < regrowth) {
        const auto size = static_cast<float>(1 - share_of(empty_for_, regrowth));
        rigs_[weapon_.model].add_to(scene, scene.held, glm::scale(right, glm::vec3{size}), weapon_.pose(), sheen);
    }
    // What is thrown has left the hand.
    const WeaponId in_left = states_.left_holds() ? states_.left_holds() : put_away_;
    const bool thrown = in_left && viewer_.defs()[in_left].look.shot && states_.left() != HandState::wind_up;
    if (const DefId<ModelDef> held = model_of(in_left); held && left_is_busy && !thrown) {
        // A blade is turned in the fist, so that its edge leads the swing and its flat faces the eye.
        rigs_[held].add_to(scene, scene.held, left * standing_at({}, has_haft(in_left) ? -65 * twist_ : 0), sheen);
    }
    for (Draw& draw : std::span(scene.held).subspan(first)) {
        draw.bounds = {scene.camera.eye, 64}; // Seen through their own lens, they are always in view.
    }
    add_surge(scene, blend);
    add_charge(scene, blend);
}

} // namespace kheper
