#include "present/hands.hpp"

#include "present/light.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/euler_angles.hpp>

#include <numbers>

namespace kheper {
namespace {

constexpr Vec3 right_at_rest{22, -10, -9};
constexpr Vec3 left_at_rest{22, 10, -7};
constexpr Vec3 left_out_of_sight{14, 15, -24};

} // namespace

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
    case Event::Type::fire:
        kick_ += session_.defs()[event.weapon].look.kick;
        flash_ = 1;
        break;
    case Event::Type::melee:
    case Event::Type::ability:
        left_holds_ = event.weapon;
        following_through_ = to_ticks(event.type == Event::Type::melee ? 0.14 : 0.25);
        break;
    case Event::Type::land:
        right_.eased.shift.z -= std::min(event.amount / 500, 2.0);
        break;
    case Event::Type::hack:
    case Event::Type::step_out:
    case Event::Type::respawn:
        arrival_ = 1;
        following_through_ = 0;
        left_holds_ = {};
        [[fallthrough]];
    case Event::Type::swap:
        right_.eased = {.shift = right_at_rest + Vec3{-2, 0, -7}, .turn = {0, 25, 0}};
        break;
    default:
        break;
    }
}

Hands::Carry Hands::gait() const {
    const Motion& motion = session_.player().motion;
    const bool strides = (motion.grounded && motion.move == Move::free) || motion.move == Move::wall_run;
    const double pace = strides ? std::min(length(flat(motion.velocity)) / 400, 1.0) : 0;
    Carry carry{.shift = Vec3{0, std::sin(phase_) * 0.7, std::cos(2 * phase_) * 0.45} * pace};
    carry.shift.z -= motion.grounded ? 0 : std::clamp(motion.velocity.z / 600, -1.2, 1.2);
    if (motion.move == Move::slide) {
        carry = {.shift = {-1, 1.5, -0.5}, .turn = {-22, 0, 0}};
    } else if (motion.move == Move::dash) {
        carry.shift.x -= 2.5;
    } else if (motion.move == Move::hack) {
        carry.shift = {-14, -4, -10};
    }
    return carry;
}

Hands::Carry Hands::wanted_right() const {
    constexpr Vec3 toward_crosshair{0, -1.5, 3};
    const Weapon& gun = session_.player().kit.gun;
    Carry carry{right_at_rest + gait().shift, toward_crosshair + gait().turn};
    if (!gun.def) {
        carry = {carry.shift + up * 2.0, carry.turn + Vec3{0, -22, 12}};
    }
    if (gun.reloading > 0) {
        const double gone = 1 - share_of(gun.reloading, session_.defs()[gun.def].ammo.reload);
        const double lowered = std::min(std::sin(gone * std::numbers::pi) * 2, 1.0);
        const double rattle = std::sin(gone * 4 * std::numbers::pi);
        carry.shift += Vec3{-1, 1, -1.5 + rattle * 0.6} * lowered;
        carry.turn += Vec3{28, -24 + rattle * 5, 26} * lowered;
    }
    if (gun.charged > 0) {
        carry.shift +=
            Vec3{-3, 1.5, 0.3 * std::sin(phase_ * 9)} * share_of(gun.charged, session_.defs()[gun.def].trigger.charge);
    }
    if (following_through_ > 0) {
        carry.shift += Vec3{-2, -2.5, -2};
    }
    return carry;
}

Hands::Carry Hands::wanted_left() {
    const Body& player = session_.player();
    const Kit& kit = player.kit;
    for (const Weapon* weapon : {&kit.melee, &kit.ability, &kit.ability2}) {
        if (weapon->winding > 0 || weapon->charged > 0) {
            left_holds_ = weapon->def;
            return weapon == &kit.melee ? Carry{{20, 17, -4}, {-25, -25, 15}} : Carry{{19, 12, -5}, {-15, -35, 0}};
        }
    }
    const bool sustains = kit.ability.beaming > 0 || kit.ability2.beaming > 0 || player.motion.rope.delay > 0 ||
                          player.motion.move == Move::grapple;
    following_through_ = sustains ? std::max(following_through_, 2) : following_through_;
    if (following_through_ > 0) {
        return left_holds_.rack == WeaponId::Rack::melee ? Carry{{27, -1, -6}, {55, 25, -30}}
                                                         : Carry{{26, 9, -7}, {20, -12, -10}};
    }
    if (!kit.gun.def) {
        left_holds_ = kit.melee.def;
        return {left_at_rest + gait().shift * Vec3{1, -1, 1}, gait().turn + Vec3{0, -22, -12}};
    }
    return {left_out_of_sight, {0, 20, 0}};
}

void Hands::follow() {
    const Body& player = session_.player();
    const Aim aim = player.command.aim();
    const Vec2 turned{wrap_degrees(aim.yaw - last_aim_.yaw), aim.pitch - last_aim_.pitch};
    last_aim_ = aim;
    ease(sway_, session_.attempt().clock > 1 ? glm::clamp(turned, -3.0, 3.0) : Vec2{}, 0.05);
    ease(kick_, 0.0, 0.045);
    ease(flash_, 0.0, 0.015);
    ease(arrival_, 0.0, 0.1);
    count_down(following_through_);
    phase_ += 9.5 * tick_seconds;
    for (const Event& event : session_.events()) {
        if (event.body == player.id) {
            hear(event);
        }
    }
    const Carry sway{{0, -0.5 * sway_.x, -0.4 * sway_.y}, {-2 * sway_.x, sway_.y, -sway_.x}};
    const Carry left = wanted_left();
    left_.move_to(left, left.shift == left_out_of_sight ? 0.07 : 0.022, sway);
    right_.move_to(wanted_right(), 0.045, {sway.shift - Vec3{1.5 * kick_, 0, 0}, sway.turn - Vec3{0, 5 * kick_, 0}});
}

DefId<ModelDef> Hands::model_of(WeaponId weapon) const {
    return weapon ? session_.defs()[weapon].look.model : DefId<ModelDef>{};
}

HandPlaces Hands::places(const Camera& camera, double blend) const {
    const auto in_world = [&](glm::vec4 local) {
        // The hands are drawn through a narrower lens than the world.
        local.x *=
            std::tan(glm::radians(Scene::held_field_of_view / 2)) / std::tan(glm::radians(camera.field_of_view / 2));
        return Vec3{camera.to_world() * local};
    };
    const DefId<ModelDef> gun = model_of(session_.player().kit.gun.def);
    const glm::mat4 muzzle = gun ? rigs_[gun].socket(Bone::Role::muzzle, {}) : glm::mat4{1};
    return {in_world((right_.grip(blend) * muzzle)[3]), in_world(left_.grip(blend) * glm::vec4{3, 0, 0, 1})};
}

void Hands::add_flash(Scene& scene, double blend) const {
    const Weapon& gun = session_.player().kit.gun;
    const Camera& camera = scene.camera;
    const glm::vec3 at = places(camera, blend).muzzle;
    if (gun.charged > 0) {
        const double charge = share_of(gun.charged, session_.defs()[gun.def].trigger.charge);
        scene.sparks.push_back({at, at, static_cast<float>(1 + 3.5 * charge), linear(palette::spirit, 3 + 4 * charge)});
    }
    if (flash_ < 0.1) {
        return;
    }
    // A star, turned a little further with each shot.
    const glm::vec3 fire = linear(palette::spirit, 7 * flash_) + linear(palette::linen, 3 * flash_);
    for (int ray = 0; ray < 5; ++ray) {
        const glm::vec2 way = heading_of(72.0 * ray + 47.0 * gun.magazine) * (2.5 + kick_);
        const glm::vec3 out = glm::cross(camera.forward, camera.above) * way.x + camera.above * way.y;
        scene.sparks.push_back({at, at + out + camera.forward * 3.0F, 0.7F, fire});
    }
    scene.lights.push_back({at, 200, linear(palette::spirit, 0.8 * flash_)});
}

void Hands::add_to(Scene& scene, double blend) const {
    const Body& player = session_.player();
    const Kit& kit = player.kit;
    const Draw right{.place = scene.camera.to_world() * right_.grip(blend),
                     .rim = linear(palette::spirit, arrival_ * 5)};
    const Draw left{.place = scene.camera.to_world() * left_.grip(blend), .rim = right.rim};
    const bool left_is_busy = distance(left_.eased.shift, left_out_of_sight) > 3;
    if (const DefId<ModelDef> arms = session_.defs()[player.def].hands) {
        for (const Rig::Limb& limb : rigs_[arms].limbs()) {
            const bool supports = session_.defs()[arms].bones[limb.bone].role == Bone::Role::support;
            if (left_is_busy ? !supports : !limb.mirrored) {
                scene.held.push_back(limb.mirrored ? left : right);
                scene.held.back().mesh = &limb.mesh;
            }
        }
    }
    if (const DefId<ModelDef> held = model_of(kit.gun.def ? kit.gun.def : kit.melee.def)) {
        rigs_[held].add_to(scene.held, {}, right);
    }
    // What is thrown has left the hand.
    const bool thrown =
        left_holds_ && session_.defs()[left_holds_].look.shot && kit.ability.winding + kit.ability2.winding == 0;
    if (const DefId<ModelDef> held = model_of(left_holds_); held && left_is_busy && !thrown) {
        rigs_[held].add_to(scene.held, {}, left);
    }
    add_flash(scene, blend);
}

} // namespace kheper
