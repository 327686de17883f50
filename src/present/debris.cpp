#include "present/debris.hpp"

#include "present/light.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {
namespace {

constexpr double debris_life = 2.4; // s
constexpr double death_hold = 0.06; // s

} // namespace

Debris::Wreck* Debris::shatter(DefId<ModelDef> model, const Place& place, const Vec3& velocity, double scatter,
                               double scale) {
    if (!model || rigs_[model].limbs().empty()) {
        return nullptr;
    }
    Wreck& wreck = wrecks_.add();
    wreck.rig = &rigs_[model];
    wreck.pieces.clear();
    wreck.made_at = viewer_.clock();
    wreck.scale = scale;
    wreck.held_at.reset();
    const glm::dquat turn = glm::angleAxis(glm::radians(place.yaw), up);
    for (const Rig::Limb& limb : wreck.rig->limbs()) {
        // What is higher up is thrown harder, so that a body topples as it comes apart.
        const double height = 0.5 + limb.bounds.centre().z / 50;
        wreck.pieces.push_back(physics_.add({.size = limb.bounds.size() * scale,
                                             .centre = place.feet + turn * limb.bounds.centre() * scale + up,
                                             .turn = turn,
                                             .velocity = velocity * height + (random_.in_cube() + up * 1.2) * scatter,
                                             .spin = random_.in_cube() * (12 / scale)}));
    }
    return &wreck;
}

void Debris::hear(const Event& event) {
    const Defs& defs = viewer_.defs();
    const auto away_from = [&](BodyId id) {
        const Body* cause = viewer_.world().find(id);
        return cause != nullptr ? direction(flat(event.position - cause->motion.position)) * 170.0 : Vec3{};
    };
    if (event.type == Event::Type::death && !viewer_.is_in(event.body)) {
        const auto& death = event.as<payload::Death>();
        const BodyDef& body = defs[death.def];
        const Vec3 away = away_from(death.killer);
        const Place place{event.position, death.yaw};
        if (Wreck* wreck = shatter(body.model, place, limited(death.velocity, 700) + away, 130, body.scale)) {
            wreck->held_at = place;
        }
        shatter(body.gun ? defs[body.gun].look.model : DefId<ModelDef>{},
                {event.position + up * (36 * body.scale), death.yaw}, away, 130, body.scale);
    } else if (const auto* broken = event.get_if<payload::Shatter>()) {
        shatter(defs[broken->prop].model, {event.position}, limited(broken->velocity, 700) + away_from(broken->thrower),
                110);
    } else if (const auto* blast = event.get_if<payload::Blast>()) {
        physics_.blow(event.position, blast->radius * 1.3, blast->pulls ? -750 : 750);
        const Box near = Box{event.position, event.position}.grown(24);
        if (event.type == Event::Type::blast && !blast->pulls &&
            viewer_.level().solids.overlaps(near, contents::stops_sight)) {
            shatter(defs.rules.rubble, {event.position}, {}, 260);
        }
    }
}

void Debris::follow() {
    for (const Event& event : viewer_.events()) {
        hear(event);
    }
    // Running through a corpse kicks it about.
    const Motion& motion = viewer_.body().motion;
    if (const double speed = length(flat(motion.velocity)); speed > 100) {
        physics_.blow(motion.position, 30, speed / 4);
    }
    physics_.follow(viewer_.world());
    while (wrecks_.count() > 0 && to_seconds(viewer_.clock() - wrecks_.oldest().made_at) >= debris_life) {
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

void Debris::add_to(Scene& scene, double lag, bool flashes) const {
    for (const Wreck& wreck : wrecks_.items()) {
        const double age = to_seconds(viewer_.clock() - wreck.made_at);
        if (wreck.held_at && age < death_hold) {
            const glm::mat4 place = glm::scale(standing_at(wreck.held_at->feet, wreck.held_at->yaw),
                                               glm::vec3{static_cast<float>(wreck.scale)});
            wreck.rig->add_to(scene, scene.solids, place, {.lean = -35, .aloft = 80},
                              {.rim = linear(palette::harm, 3), .flash = linear(palette::linen, flashes ? 0.7 : 0.2)});
            continue;
        }
        Box bounds;
        for (const DebrisPhysics::PiecePtr& piece : wreck.pieces) {
            bounds.add(Vec3{DebrisPhysics::place_of(*piece, lag)[3]});
        }
        const Vec3 size{std::min((debris_life - age) / 1.2, 1.0) * wreck.scale};
        wreck.rig->add_limbs_to(
            scene, scene.solids,
            {bounds.centre() + up * 8.0, static_cast<float>(length(bounds.size()) / 2 + 48 * wreck.scale)},
            dulled({.glow = static_cast<float>(std::max(1 - age * 4, 0.0))}, std::min(age * 3, 0.9)),
            [&](std::size_t limb) {
                return glm::mat4{glm::translate(glm::scale(DebrisPhysics::place_of(*wreck.pieces[limb], lag), size),
                                                -wreck.rig->limbs()[limb].bounds.centre())};
            });
    }
}

} // namespace kheper
