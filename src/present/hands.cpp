#include "present/hands.hpp"

#include "present/light.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/euler_angles.hpp>

#include <numbers>

namespace kheper {

void Hands::hear(const Event& event) {
    if (event.type == Event::Type::fire) {
        kick_ += session_.defs()[DefId<GunDef>{event.def}].look.kick;
        flash_ = 1;
    } else if (event.type == Event::Type::land) {
        eased_.shift.z -= std::min(event.amount / 500, 2.0);
    } else if (event.type == Event::Type::hack || event.type == Event::Type::step_out ||
               event.type == Event::Type::respawn) {
        eased_ = {.shift = {-2, 0, -7}, .turn = {0, 25, 0}};
        arrival_ = 1;
    }
}

Hands::Carry Hands::wanted_carry() const {
    const Body& player = session_.player();
    const Motion& motion = player.motion;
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
    if (player.gun.reloading > 0) {
        const double gone = 1 - share_of(player.gun.reloading, session_.defs()[player.gun.def].ammo.reload);
        const double lowered = std::min(std::sin(gone * std::numbers::pi) * 2, 1.0);
        const double rattle = std::sin(gone * 4 * std::numbers::pi);
        carry.shift += Vec3{-1, 1, -1.5 + rattle * 0.6} * lowered;
        carry.turn += Vec3{28, -24 + rattle * 5, 26} * lowered;
    }
    return carry;
}

void Hands::follow() {
    const Body& player = session_.player();
    const Aim aim = player.command.aim();
    const Vec2 turned{wrap_degrees(aim.yaw - last_aim_.yaw), aim.pitch - last_aim_.pitch};
    last_aim_ = aim;
    ease(sway_, glm::clamp(turned, -3.0, 3.0), 0.05);
    ease(kick_, 0.0, 0.045);
    ease(flash_, 0.0, 0.015);
    ease(arrival_, 0.0, 0.1);
    phase_ += 9.5 * tick_seconds;
    for (const Event& event : session_.events()) {
        if (event.body == player.id) {
            hear(event);
        }
    }

    const Carry wanted = wanted_carry();
    ease(eased_.shift, wanted.shift, 0.045);
    ease(eased_.turn, wanted.turn, 0.045);
    before_ = now_;
    now_ = {.shift = eased_.shift + Vec3{-1.5 * kick_, -0.5 * sway_.x, -0.4 * sway_.y},
            .turn = eased_.turn + Vec3{-2 * sway_.x, -5 * kick_ + sway_.y, -sway_.x}};
}

glm::mat4 Hands::grip(double blend) const {
    constexpr Vec3 at_rest{21, -9.5, -8.5};
    constexpr Vec3 toward_crosshair{0, -1.5, 3};
    const Vec3 turn = glm::radians(toward_crosshair + glm::mix(before_.turn, now_.turn, blend));
    return glm::translate(glm::dmat4{1}, at_rest + glm::mix(before_.shift, now_.shift, blend)) *
           glm::eulerAngleZYX(turn.z, turn.y, turn.x);
}

Vec3 Hands::muzzle(const Camera& camera) const {
    const Gun& gun = session_.player().gun;
    glm::vec4 local =
        gun.def ? (grip(1) * rigs_[session_.defs()[gun.def].look.model].socket(Bone::Role::muzzle, {}))[3] : grip(1)[3];
    // The hands are drawn through a narrower lens than the world.
    local.x *= std::tan(glm::radians(Scene::held_field_of_view / 2)) / std::tan(glm::radians(camera.field_of_view / 2));
    return camera.to_world() * local;
}

void Hands::add_to(Scene& scene, double blend) const {
    const Defs& defs = session_.defs();
    const Body& player = session_.player();
    const Draw style{.place = scene.camera.to_world() * grip(blend), .rim = linear(palette::spirit, arrival_ * 5)};
    if (const DefId<ModelDef> arms = defs[player.def].hands) {
        rigs_[arms].add_to(scene.held, {}, style);
    }
    if (player.gun.def) {
        rigs_[defs[player.gun.def].look.model].add_to(scene.held, {}, style);
    }
    if (flash_ > 0.05) {
        const glm::vec3 at = muzzle(scene.camera);
        const glm::vec3 fire = linear(palette::spirit, 6 * flash_) + linear(palette::linen, 2 * flash_);
        scene.sparks.push_back({at, at + scene.camera.forward * 9.0F, 3.6F, fire});
        scene.lights.push_back({at, 260, linear(palette::spirit, 1.4 * flash_)});
    }
}

} // namespace kheper
