#include "sim/combat/props.hpp"

#include "sim/combat/hit.hpp"
#include "sim/rules/signals.hpp"

namespace kheper {
namespace {

double harm_at(const PropDef& def, double speed) {
    return std::max(speed - def.harmless_speed, 0.0) * def.impact_harm;
}

double power_of(const Sim& sim, const Prop& prop) {
    const bool is_enemys = prop.thrower != BodyId::none && sim.world.team_of(prop.thrower) == Team::enemies;
    return is_enemys ? sim.defs[prop.def].enemy_power : 1;
}

void kick_by_bodies(const Sim& sim, Prop& prop) {
    constexpr double least_kick = 40; // units/s
    constexpr double most_lift = 160; // units/s, so that the hardest kick still stays below a head
    const Box box = box_of(prop, sim.defs);
    sim.scratch.crowd.near(box, [&](int index) {
        const Body& body = sim.world.bodies[index];
        const Vec3 away = direction(flat(prop.position - body.motion.position));
        const Vec3& run = body.motion.velocity;
        if (body.alive() && box.touches(box_of(body, sim.defs)) && dot(run - prop.velocity, away) > least_kick &&
            dot(run, away) > least_kick) {
            // As in a collision of two masses that loses half its bounce, with a little lift off the toe.
            const double mass = sim.defs[body.def].mass;
            const double speed = 1.5 * dot(run, away) * mass / (mass + sim.defs[prop.def].mass);
            toss(sim, prop, away * speed + up * std::min(0.3 * speed, most_lift), body.id);
        }
    });
}

/// The first body or other prop on the way, if nearer than `nearest`.
void sweep_targets(const Sim& sim, const Prop& prop, const Vec3& path, Touch& nearest) {
    const Box box = box_of(prop, sim.defs);
    for_each_target(sim, box.swept(path), [&](const Touch& target, const Box& other) {
        const Hull hull{.bounds = other};
        const bool exempt = target.prop >= 0 ? &sim.world.props[target.prop] == &prop : target.body == prop.thrower;
        if (Touch touch = target;
            !exempt && !overlaps(hull, box) && sweep_box(hull, box, path, touch) && touch.entry < nearest.entry) {
            nearest = touch;
        }
    });
}

void collide(const Sim& sim, Prop& prop, const Touch& touch) {
    constexpr double least_bounce = 60; // units/s
    const PropDef& def = sim.defs[prop.def];
    const double speed = -dot(prop.velocity, touch.normal);
    if (const double harm = harm_at(def, speed); harm > 0) {
        hurt(sim, touch, harm * power_of(sim, prop), prop.thrower, {Cause::prop});
        hurt(sim, prop, harm, prop.thrower);
    }
    if (touch.prop >= 0 && touch.normal.z < 0.5) {
        Prop& other = sim.world.props[touch.prop];
        const double share = def.mass / (def.mass + sim.defs[other.def].mass);
        toss(sim, other, other.velocity - touch.normal * speed * share, prop.thrower);
    }
    prop.velocity += touch.normal * speed * (speed > least_bounce ? 1 + def.springiness : 1);
}

bool has_still_bed(const World& world, const Prop& prop) {
    if (prop.on_machine >= 0) {
        const MachineState& machine = world.machines[prop.on_machine];
        return !machine.removed && machine.velocity == Vec3{};
    }
    return prop.on_prop < 0 || (world.props[prop.on_prop].present && world.props[prop.on_prop].asleep);
}

void move_prop(const Sim& sim, Prop& prop) {
    const PropDef& def = sim.defs[prop.def];
    prop.velocity = limited(prop.velocity - up * def.gravity * tick_seconds, sim.defs.rules.top_speed);
    double time = tick_seconds;
    for (int bump = 0; bump < 3; ++bump) {
        const Vec3 path = prop.velocity * time;
        Touch touch = sweep_level(sim.level, sim.world, box_of(prop, sim.defs), path);
        sweep_targets(sim, prop, path, touch);
        prop.position += path * touch.fraction;
        if (!touch) {
            return;
        }
        time *= 1 - touch.fraction;
        collide(sim, prop, touch);
        // It lies in a lift that has just moved, and goes with it.
        const Vec3 carried = touch.machine >= 0 ? sim.world.machines[touch.machine].velocity : Vec3{};
        const Vec3 lift = touch.machine >= 0 ? touch.normal * touch.depth : Vec3{};
        prop.position += lift * sweep_level(sim.level, sim.world, box_of(prop, sim.defs), lift).fraction;
        if (touch.normal.z > 0.7) {
            const double grip = touch.material ? sim.defs[touch.material].friction : 1;
            prop.velocity = move_toward(prop.velocity, flat(carried), def.braking * grip * tick_seconds);
            prop.on_prop = touch.prop;
            prop.on_machine = touch.machine;
            prop.asleep = prop.velocity == Vec3{} && touch.body == BodyId::none && has_still_bed(sim.world, prop);
        }
    }
}

void shatter(const Sim& sim, Prop& prop, const PropSpawn& spawn) {
    const Vec3 centre = box_of(prop, sim.defs).centre();
    prop.present = false;
    prop.timer = spawn.respawn;
    sim.announce(Event::Type::shatter, BodyId::none, prop.position,
                 payload::Shatter{prop.def, prop.thrower, prop.velocity});
    strike(
        sim,
        {.owner = prop.thrower, .position = centre, .line = up, .strength = power_of(sim, prop), .cause = Cause::prop},
        sim.defs[prop.def].effects);
    set_off(sim, spawn.wiring);
}

} // namespace

void hurt(const Sim& sim, Prop& prop, double amount, BodyId by) {
    if (prop.health > 0 && amount > 0) {
        prop.health = std::max(prop.health - amount, 0.0);
        prop.thrower = by;
        prop.timer = prop.health == 0 ? sim.defs[prop.def].fuse + 1 : 0;
    }
}

void toss(const Sim& sim, Prop& prop, const Vec3& velocity, BodyId by) {
    if (!sim.defs[prop.def].fixed) {
        prop.velocity = velocity;
        prop.thrower = by;
        prop.asleep = false;
    }
}

void work_props(const Sim& sim) {
    for (std::size_t index = 0; index < sim.world.props.size(); ++index) {
        Prop& prop = sim.world.props[index];
        const PropSpawn& spawn = sim.level.props[index];
        if (!prop.present) {
            prop = count_down(prop.timer) ? fresh_prop(spawn, sim.defs) : prop;
            continue;
        }
        kick_by_bodies(sim, prop);
        prop.asleep = prop.asleep && has_still_bed(sim.world, prop);
        if (!prop.asleep) {
            move_prop(sim, prop);
        }
        if (count_down(prop.timer) || prop.position.z < sim.level.bounds.min.z - sim.defs.rules.fall_out_depth) {
            shatter(sim, prop, spawn);
        }
    }
}

} // namespace kheper
