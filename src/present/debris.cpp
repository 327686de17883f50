#include "present/debris.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {
namespace {

constexpr double debris_life = 9; // s

} // namespace

void Debris::shatter(DefId<ModelDef> model, const Place& place, const Vec3& velocity, double scatter) {
    if (!model || rigs_[model].limbs().empty()) {
        return;
    }
    Wreck& wreck = wrecks_.add();
    wreck.rig = &rigs_[model];
    wreck.pieces.clear();
    wreck.made_at = session_.clock();
    const glm::dquat turn = glm::angleAxis(glm::radians(place.yaw), up);
    for (const Rig::Limb& limb : wreck.rig->limbs()) {
        // What is higher up is thrown harder, so that a body topples as it comes apart.
        const double height = 0.5 + limb.bounds.centre().z / 50;
        wreck.pieces.push_back(physics_.add({.size = limb.bounds.size(),
                                             .centre = place.feet + turn * limb.bounds.centre() + up,
                                             .turn = turn,
                                             .velocity = velocity * height + (random_.in_cube() + up * 1.2) * scatter,
                                             .spin = random_.in_cube() * 12.0}));
    }
}

void Debris::hear(const Event& event) {
    const Defs& defs = session_.defs();
    const Body* killer = session_.world().find(event.other);
    const Vec3 away = killer != nullptr ? direction(flat(event.position - killer->motion.position)) * 170.0 : Vec3{};
    const Place place{event.position, event.amount};
    if (event.type == Event::Type::death && event.body != session_.world().player) {
        const BodyDef& body = defs[DefId<BodyDef>{event.def}];
        shatter(body.model, place, limited(event.vector, 700) + away, 90);
        shatter(body.gun ? defs[body.gun].look.model : DefId<ModelDef>{}, {place.feet + up * 36.0, place.yaw}, away,
                130);
    } else if (event.type == Event::Type::shatter) {
        shatter(defs[DefId<PropDef>{event.def}].model, place, limited(event.vector, 700) + away, 110);
    } else if (event.type == Event::Type::blast || event.type == Event::Type::shockwave) {
        physics_.blow(event.position, std::abs(event.amount) * 1.3, std::copysign(750, event.amount));
        const Box near = Box{event.position, event.position}.grown(24);
        if (event.type == Event::Type::blast && event.amount > 0 &&
            session_.level().solids.overlaps(near, contents::stops_sight)) {
            shatter(defs.rules.rubble, place, {}, 260);
        }
    }
}

void Debris::follow() {
    for (const Event& event : session_.events()) {
        hear(event);
    }
    // Running through a corpse kicks it about.
    const Motion& motion = session_.player().motion;
    if (const double speed = length(flat(motion.velocity)); speed > 100) {
        physics_.blow(motion.position, 30, speed / 4);
    }
    physics_.follow(session_.world());
    while (wrecks_.count() > 0 && to_seconds(session_.clock() - wrecks_.oldest().made_at) >= debris_life) {
        drop_oldest();
    }
}

void Debris::drop_oldest() {
    wrecks_.oldest().pieces.clear();
    wrecks_.drop_oldest();
}

void Debris::forget() {
    while (wrecks_.count() > 0) {
        drop_oldest();
    }
    wrecks_.clear();
}

void Debris::add_to(Scene& scene, double lag) const {
    for (const Wreck& wreck : wrecks_.items()) {
        const double age = to_seconds(session_.clock() - wreck.made_at);
        Box bounds;
        for (const DebrisPhysics::PiecePtr& piece : wreck.pieces) {
            bounds.add(Vec3{DebrisPhysics::place_of(*piece, lag)[3]});
        }
        const Vec3 size{std::min((debris_life - age) * 2, 1.0)};
        wreck.rig->add_limbs_to(
            scene, scene.solids, {bounds.centre() + up * 8.0, static_cast<float>(length(bounds.size()) / 2 + 48)},
            {.glow = static_cast<float>(std::max(1 - age * 2, 0.0))}, [&](std::size_t limb) {
                return glm::mat4{glm::translate(glm::scale(DebrisPhysics::place_of(*wreck.pieces[limb], lag), size),
                                                -wreck.rig->limbs()[limb].bounds.centre())};
            });
    }
}

} // namespace kheper
