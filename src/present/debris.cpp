#include "present/debris.hpp"

#include "present/light.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {
namespace {

constexpr double debris_life = 2.4; // s
constexpr double death_hold = 0.06; // s

} // namespace

void Debris::shatter(DefId<ModelDef> model, const glm::mat4& place, std::span<const glm::mat4> moves,
                     const Blow& blow) {
    if (!model || rigs_[model].is_empty()) {
        return;
    }
    Wreck& wreck = wrecks_.add();
    wreck.rig = &rigs_[model];
    wreck.pieces.clear();
    wreck.held_at.clear();
    wreck.made_at = viewer_.clock();
    wreck.scale = glm::length(glm::vec3{place[2]});
    const Box& whole = wreck.rig->model().bounds;
    const Vec3 middle{place * glm::vec4{whole.centre(), 1}};
    wreck.is_whole = !blow.breaks;
    const std::array one{Piece{whole}};
    for (const Piece& piece : blow.breaks ? std::span(wreck.rig->model().pieces) : std::span<const Piece>(one)) {
        const glm::dmat4 at = moves.empty() ? place : place * moves[piece.joint];
        const Vec3 centre{at * glm::dvec4{piece.bounds.centre(), 1}};
        const Vec3 ahead = direction(Vec3{at[0]});
        const Vec3 above = direction(cross(ahead, Vec3{at[1]}));
        // What is higher up is thrown harder, so that a body topples as it comes apart. Legs are left behind.
        const double height = (piece.bounds.centre().z - whole.min.z) / std::max(whole.size().z, 1.0);
        const Vec3 scatter = direction(centre - middle) * 0.7 + random_.in_cube() * 0.6 + up;
        wreck.pieces.push_back(
            physics_.add({.size = glm::max(piece.bounds.size() * 0.8, 0.5) * wreck.scale,
                          .centre = centre + up,
                          .turn = glm::normalize(glm::quat_cast(glm::dmat3{ahead, cross(above, ahead), above})),
                          .velocity = blow.velocity + blow.force * (0.3 + 1.2 * height) + scatter * blow.scatter,
                          .spin = random_.in_cube() * (12 / wreck.scale)}));
        if (!moves.empty()) {
            wreck.held_at.emplace_back(at);
        }
    }
}

Vec3 Debris::away_from(BodyId cause, const Vec3& place) const {
    const Body* body = viewer_.world().find(cause);
    return body != nullptr ? direction(place - body->motion.position) : Vec3{};
}

void Debris::break_body(const Event& event) {
    const auto& death = event.as<payload::Death>();
    const Blow blow{limited(death.velocity, 350), away_from(death.killer, event.position) * 150.0, 150};
    const Figure* figure = figures_.find(event.body);
    if (figure == nullptr) {
        const BodyDef& body = viewer_.defs()[death.def];
        shatter(body.model,
                glm::scale(standing_at(event.position, death.yaw), glm::vec3{static_cast<float>(body.scale)}), {},
                blow);
        return;
    }
    shatter(viewer_.defs()[figure->def()].model, figure->place(1), figure->moves(), blow);
    // What it holds is dropped whole.
    if (const DefId<ModelDef> gun = figure->held_at(Bone::Role::gun)) {
        shatter(gun, figure->place_of(Bone::Role::gun, 1), {}, {blow.velocity, blow.force * 0.5, 120, false});
    }
}

void Debris::hear(const Event& event) {
    const Defs& defs = viewer_.defs();
    if (event.type == Event::Type::death && !viewer_.is_in(event.body)) {
        break_body(event);
    } else if (const auto* broken = event.get_if<payload::Shatter>()) {
        shatter(defs[broken->prop].model, standing_at(event.position, 0), {},
                {limited(broken->velocity, 700), away_from(broken->thrower, event.position) * 170.0, 110});
    } else if (const auto* blast = event.get_if<payload::Blast>()) {
        physics_.blow(event.position, blast->radius * 1.3, blast->pulls ? -750 : 750);
        const Box near = Box{event.position, event.position}.grown(24);
        if (event.type == Event::Type::blast && !blast->pulls &&
            viewer_.level().solids.overlaps(near, contents::stops_sight)) {
            shatter(defs.rules.rubble, standing_at(event.position, 0), {}, {.scatter = 260});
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
        Box bounds;
        for (const DebrisPhysics::PiecePtr& piece : wreck.pieces) {
            bounds.add(Vec3{DebrisPhysics::place_of(*piece, lag)[3]});
        }
        const bool is_held = !wreck.held_at.empty() && age < death_hold;
        const Sheen struck{.rim = linear(palette::harm, 3), .flash = linear(palette::linen, flashes ? 0.7 : 0.2)};
        // Its plates are known for what they were, before they turn to dust.
        const Sheen dying =
            dulled({.glow = static_cast<float>(std::max(1 - age * 3, 0.0))}, std::clamp(age - 0.7, 0.0, 0.9));
        const std::span<glm::mat4> limbs = wreck.rig->add_limbs_to(
            scene, scene.solids,
            {.bounds = {bounds.centre() + up * 8.0, static_cast<float>(length(bounds.size()) / 2 + 48 * wreck.scale)},
             .sheen = is_held ? struck : dying,
             .scale = static_cast<float>(wreck.scale),
             .is_broken = true});
        const Model& model = wreck.rig->model();
        const Vec3 size{std::min((debris_life - age) / 1.2, 1.0) * wreck.scale};
        for (std::size_t piece = 0; piece < model.pieces.size(); ++piece) {
            const glm::dmat4 place = DebrisPhysics::place_of(*wreck.pieces[wreck.is_whole ? 0 : piece], lag);
            const Box& own = wreck.is_whole ? model.bounds : model.pieces[piece].bounds;
            limbs[piece] =
                is_held ? wreck.held_at[piece] : glm::mat4{glm::translate(glm::scale(place, size), -own.centre())};
        }
    }
}

} // namespace kheper
