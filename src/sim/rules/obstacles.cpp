#include "sim/rules/obstacles.hpp"

#include "sim/move/move_body.hpp"
#include "sim/space.hpp"

namespace kheper {

void meet_hazard(const Sim& sim, Body& body, int trigger, const Vec3& incoming) {
    if (body.timers.knockback > 0) {
        return;
    }
    const Vec3 travel = direction(flat(incoming));
    const Vec3 back = travel == Vec3{} ? -heading_of(body.command.aim().yaw) : -travel;
    const double distance = sim.level.triggers[trigger].amount;
    const auto room = [&](const Vec3& way) {
        return Space(sim, body).sweep(box_of(body, sim.defs), way * distance).fraction;
    };
    // With its back to a wall, a body that stands on thorns would never get off them.
    knock_back(sim, body, room(back) < 0.5 && room(-back) > room(back) ? -back : back, distance);
    sim.announce(Event::Type::knockback, body);
}

void meet_bumper(const Sim& sim, Body& body, int trigger, const Vec3& incoming) {
    constexpr double least_speed = 200; // Or a body could come to rest on one.
    const Trigger& bumper = sim.level.triggers[trigger];
    const Vec3 way = body.motion.grounded && body.motion.brushed == Vec3{} ? -up : direction(incoming);
    Contact contact;
    if (!bumper.volume.sweep(box_of(body, sim.defs).moved(-way), way * 2.0, contents::solid, contact)) {
        return; // It only grazes it.
    }
    launch(sim, body, contact.normal * std::max(length(incoming) * bumper.amount, least_speed));
    begin_airtime(body.motion, sim.defs[body.def].moves);
    body.motion.states.momentum.kick =
        std::abs(contact.normal.z) < 0.5 ? to_ticks(0.15) : 0; // Or steering would cancel it.
    sim.announce(Event::Type::bump, body);
}

void meet_cannon(const Sim& sim, Body& body, int trigger) {
    const Trigger& cannon = sim.level.triggers[trigger];
    const Box box = box_of(body, sim.defs);
    const Vec3 into_barrel = cannon.volume.bounds().centre() - box.centre();
    body.motion.position += into_barrel * Space(sim, body).sweep(box, into_barrel).fraction;
    fire_off(sim, body, direction(cannon.velocity) * cannon.amount, length(cannon.velocity));
    begin_airtime(body.motion, sim.defs[body.def].moves);
    sim.announce(Event::Type::cannon, body);
    sim.recount_bodies();
}

} // namespace kheper
