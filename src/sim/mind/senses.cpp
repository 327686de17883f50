#include "sim/mind/senses.hpp"

#include "sim/space.hpp"

namespace kheper {

void look_for_foe(const Sim& sim, Body& body) {
    const BrainDef& brain = sim.defs[body.mind.brain];
    // Adding the id spreads a crowd's looks evenly across ticks.
    if ((sim.world.tick + static_cast<Ticks>(body.id)) % std::max(brain.senses.beat, 1) != 0) {
        return;
    }
    const Body& foe = sim.world.player_body();
    const Vec3 eye = eye_of(body, sim.defs);
    const Vec3 centre = box_of(foe, sim.defs).centre();
    const auto is_clear_to = [&](const Vec3& point) {
        return !cast_at_level(sim.level, sim.world, eye, point - eye, contents::stops_sight);
    };
    const bool on_guard = brain.states[body.mind.state].stance != BrainState::Stance::at_ease;
    const bool in_cone = on_guard || dot(direction(centre - eye), axes_of(body.command.aim()).forward) >=
                                         cos_degrees(brain.senses.cone / 2);

    body.mind.sees_foe = false;
    if (!in_cone || distance(eye, centre) > brain.senses.radius) {
        return;
    }
    for (const Vec3& point : {centre, eye_of(foe, sim.defs)}) {
        if (is_clear_to(point)) {
            body.mind.sees_foe = true;
            body.mind.foe_at = point;
            return;
        }
    }
}

void alarm(const Sim& sim, Body& body, const Body& source) {
    body.mind.alarmed = true;
    if (!body.mind.sees_foe) {
        body.mind.foe_at = source.id == sim.world.player ? box_of(source, sim.defs).centre() : source.mind.foe_at;
    }
}

void make_noise(const Sim& sim, const Body& source, double radius) {
    const Vec3& place = source.motion.position;
    sim.scratch.crowd.near(Box{place, place}.grown(radius), [&](int index) {
        Body& listener = sim.world.bodies[index];
        if (listener.id != source.id && distance(listener.motion.position, place) <= radius) {
            alarm(sim, listener, source);
        }
    });
}

void turn_on(const Sim& sim, Body& body, const Body& foe) {
    const DefId<BrainDef> brain = body.mind.brain;
    body.mind = {.brain = brain, .state = brain ? sim.defs[brain].start : 0};
    alarm(sim, body, foe);
}

} // namespace kheper
