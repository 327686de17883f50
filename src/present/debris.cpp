#include "present/debris.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {
namespace {

constexpr double debris_life = 4; // s

} // namespace

void Debris::shatter(const Event& death, DefId<ModelDef> model) {
    const Body* killer = session_.world().find(death.other);
    const Vec3 away = killer != nullptr ? direction(flat(death.position - killer->motion.position)) : Vec3{};
    const glm::dmat4 place = standing_at(death.position, death.amount);
    for (const Rig::Limb& limb : rigs_[model].limbs()) {
        const Vec3 centre = limb.bounds.centre();
        pieces_.push_back({.limb = &limb,
                           .position = place * glm::dvec4{centre, 1},
                           .velocity = death.vector + (away + up) * centre.z * 4.5 + random_.in_cube() * 90.0,
                           .yaw = death.amount,
                           .axis = direction(random_.in_cube() + 1e-3),
                           .spin = random_.between(5, 14)});
    }
}

void Debris::follow() {
    constexpr double gravity = 1100;
    constexpr double radius = 4;
    for (const Event& event : session_.events()) {
        if (event.type == Event::Type::death) {
            shatter(event, session_.defs()[DefId<BodyDef>{event.def}].model);
        } else if (event.type == Event::Type::shatter) {
            shatter(event, session_.defs()[DefId<PropDef>{event.def}].model);
        }
    }
    for (Piece& piece : pieces_) {
        piece.velocity.z -= gravity * tick_seconds;
        const Vec3 path = piece.velocity * tick_seconds;
        Contact contact;
        if (session_.level().solids.sweep(Box{piece.position, piece.position}.grown(radius), path,
                                          contents::stops_shots, contact)) {
            piece.velocity = (piece.velocity - contact.normal * dot(piece.velocity, contact.normal) * 1.5) * 0.65;
            piece.spin *= 0.55;
        }
        piece.position += path * contact.fraction;
        piece.angle += piece.spin * tick_seconds;
        piece.age += tick_seconds;
    }
    std::erase_if(pieces_, [](const Piece& piece) { return piece.age >= debris_life; });
}

void Debris::add_to(Scene& scene, double lag) const {
    for (const Piece& piece : pieces_) {
        glm::dmat4 place = glm::rotate(glm::dmat4{standing_at(piece.position - piece.velocity * lag, piece.yaw)},
                                       piece.angle, piece.axis);
        place = glm::scale(place, Vec3{std::min((debris_life - piece.age) * 2, 1.0)});
        scene.solids.push_back({.mesh = &piece.limb->mesh,
                                .place = glm::translate(place, -piece.limb->bounds.centre()),
                                .glow = static_cast<float>(std::max(1 - piece.age * 2, 0.0))});
    }
}

} // namespace kheper
