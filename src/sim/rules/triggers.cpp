#include "sim/rules/triggers.hpp"

#include "level/collision/room.hpp"
#include "sim/combat/health.hpp"
#include "sim/heroes.hpp"
#include "sim/move/move_body.hpp"
#include "sim/rules/hazards.hpp"
#include "sim/rules/obstacles.hpp"
#include "sim/rules/signals.hpp"
#include "sim/rules/waves.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

/// When, along its path, a body met a trigger that it began inside.
constexpr double already_inside = -1;
/// Of one trigger in one tick. Relays that each signal several others could otherwise multiply without end.
constexpr int most_firings = 256;

/// A shot or a signal has no `toucher`.
void go_off(const Sim& sim, int index, const Player* toucher = nullptr) {
    const Trigger& trigger = sim.level.triggers[index];
    TriggerState& state = sim.world.triggers[index];
    state.rest = ++state.firings >= most_firings && trigger.rest == 0 ? 1 : trigger.rest;
    if (trigger.kind == Trigger::Kind::finish && !std::exchange(sim.world.finished, true) && toucher != nullptr) {
        sim.scratch.finisher = toucher->body;
    }
    if (trigger.number > 0) {
        const Box bounds = trigger.volume.bounds();
        toucher = toucher != nullptr ? toucher : &nearest_hero(sim.world, bounds.empty() ? Vec3{} : bounds.centre());
        sim.world.checkpoint_touched = trigger.number;
        sim.world.checkpoint_toucher = static_cast<int>(toucher - sim.world.players.data());
        sim.scratch.checkpoints_crossed.push_back(trigger.number);
    }
    set_off(sim, trigger.wiring);
    if (trigger.room >= 0) {
        start_waves(sim, trigger.room);
    }
}

/// The throw whose apex is at `to`, as in Quake 3, or a low arc if that is not above `from`.
Vec3 throw_to(const Vec3& from, const Vec3& to, double gravity) {
    constexpr double lowest_arc = 32;
    const double rise = std::max(to.z - from.z, lowest_arc);
    const double time = std::sqrt(2 * rise / gravity) + std::sqrt(2 * (from.z + rise - to.z + 1e-9) / gravity);
    return flat(to - from) / time + up * std::sqrt(2 * gravity * rise);
}

void push(const Sim& sim, Body& body, const Trigger& trigger) {
    const double gravity = sim.defs[body.def].moves.air.gravity;
    launch(sim, body,
           trigger.destination ? throw_to(body.motion.position, trigger.destination->feet, gravity) : trigger.velocity);
}

/// Beside whoever is there. Where there is no room for that, a hero crushes them, and anyone else must wait.
std::optional<Vec3> make_room_at(const Sim& sim, const Body& body, const Vec3& feet) {
    const Space space(sim, body);
    const OpenWay is_open{sim.level, sim.world};
    const Box box = box_of(body, sim.defs).moved(feet - body.motion.position);
    const Placement placement{feet, box, box.centre()};
    const auto keeps_to_plane = [&](const Box& at) { return !sim.mode().is_side_on() || at.min.y == box.min.y; };
    std::optional<Vec3> room =
        find_room(placement, is_open, [&](const Box& at) { return keeps_to_plane(at) && space.is_unoccupied(at); });
    if (room || !sim.world.is_hero(body.id)) {
        return room;
    }
    room = find_room(placement, is_open, keeps_to_plane);
    for (Body& other : sim.world.bodies) {
        if (room && other.team != body.team &&
            box_of(other, sim.defs).touches(box.moved(*room - feet).grown(-contact_slack))) {
            kill(sim, other, body.id);
        }
    }
    return room;
}

bool teleport(const Sim& sim, Body& body, const Trigger& trigger, const Place& to) {
    const std::optional<Vec3> room = make_room_at(sim, body, to.feet);
    if (!room) {
        return false;
    }
    const Vec3 velocity = velocity_of(body, sim.world);
    const Vec3 facing = heading_of(to.yaw);
    body.motion.position = *room;
    body.motion.grounded = false;
    body.command.set_aim({.yaw = to.yaw});
    body.facing = to.yaw;
    body.head = body.command.aim();
    launch(sim, body,
           trigger.keeps_speed ? facing * length(flat(velocity)) + up * velocity.z : facing * trigger.amount);
    sim.announce(Event::Type::teleport, body);
    sim.recount_bodies();
    return true;
}

bool answers_to(const Sim& sim, const Body& body, int index) {
    const Trigger& trigger = sim.level.triggers[index];
    const TriggerState& state = sim.world.triggers[index];
    const bool for_heroes = trigger.kind == Trigger::Kind::signal || trigger.kind == Trigger::Kind::finish ||
                            trigger.kind == Trigger::Kind::checkpoint;
    return state.rest == 0 && !state.is_off && !trigger.shootable && (!trigger.dormant || state.awake > 0) &&
           (!for_heroes || sim.world.is_hero(body.id));
}

/// Returns whether the body's path goes on beyond this trigger.
bool touch(const Sim& sim, Body& body, int index, bool entering, const Vec3& incoming) {
    const Trigger& trigger = sim.level.triggers[index];
    const RulesDef::Hazards& hazards = sim.defs.rules.hazards;
    switch (trigger.kind) {
    case Trigger::Kind::signal:
    case Trigger::Kind::checkpoint:
    case Trigger::Kind::finish:
        go_off(sim, index, sim.world.player_in(body.id));
        return !sim.world.finished;
    case Trigger::Kind::hurt:
        hurt_by_hazard(sim, body, {Hazard::Kind::trigger, index}, trigger.amount,
                       trigger.is_quick ? hazards.quick_interval : hazards.trigger_interval);
        return body.alive();
    case Trigger::Kind::boost:
        if (entering) {
            boost(sim, body, trigger.amount);
            sim.announce(Event::Type::boost, body);
        }
        return true;
    case Trigger::Kind::push:
        push(sim, body, trigger);
        sim.world.triggers[index].rest = trigger.rest;
        if (entering) {
            sim.announce(Event::Type::boost, body);
        }
        return true;
    case Trigger::Kind::hazard:
        meet_hazard(sim, body, index, incoming);
        return true;
    case Trigger::Kind::bumper:
        meet_bumper(sim, body, index, incoming);
        return true;
    case Trigger::Kind::cannon:
        if (entering) {
            meet_cannon(sim, body, index);
        }
        return !entering;
    case Trigger::Kind::teleport:
        // A portal sets a body down inside its twin, which must not send it straight back.
        return !trigger.destination || (trigger.keeps_speed && !entering) ||
               !teleport(sim, body, trigger, *trigger.destination);
    }
    return true;
}

} // namespace

void rest_triggers(const Sim& sim) {
    for (TriggerState& state : sim.world.triggers) {
        count_down(state.rest);
        count_down(state.awake);
        state.firings = 0;
    }
    sim.scratch.checkpoints_crossed.clear();
    sim.scratch.finisher = BodyId::none;
}

void touch_triggers(const Sim& sim, Body& body, const Vec3& from, const Vec3& incoming) {
    const Vec3 path = body.motion.position - from;
    // Grown past the slack, so that a pad which is flush with the floor is touched.
    const Box start = box_of(body, sim.defs).moved(-path).grown(2 * contact_slack);
    const Box swept = start.swept(path);
    auto& met = sim.scratch.triggers_met;
    met.clear();
    for (const int index : Space(sim, body).triggers_near(swept)) {
        const HullTree& volume = sim.level.triggers[index].volume;
        if (!volume.bounds().touches(swept) || !answers_to(sim, body, index)) {
            continue;
        }
        if (volume.overlaps(start, contents::solid)) {
            met.emplace_back(already_inside, index);
        } else if (Contact contact; volume.sweep(start, path, contents::solid, contact)) {
            met.emplace_back(contact.entry, index);
        }
    }
    std::ranges::sort(met);
    for (const auto& [when, index] : met) {
        if (!touch(sim, body, index, when != already_inside, incoming)) {
            break;
        }
    }
}

void shoot_triggers(const Sim& sim, const Vec3& from, const Vec3& path) {
    for (int index = 0; index < std::ssize(sim.level.triggers); ++index) {
        const Trigger& trigger = sim.level.triggers[index];
        if (Contact contact; trigger.shootable && sim.world.triggers[index].rest == 0 &&
                             trigger.volume.cast(from, path, contents::solid, contact)) {
            go_off(sim, index);
        }
    }
}

void signal_trigger(const Sim& sim, int index) {
    constexpr Ticks quake_waking = ticks_per_second / 5;
    const Trigger& trigger = sim.level.triggers[index];
    TriggerState& state = sim.world.triggers[index];
    const bool goes_off = trigger.kind == Trigger::Kind::signal || trigger.kind == Trigger::Kind::finish ||
                          trigger.kind == Trigger::Kind::checkpoint;
    state.awake = trigger.dormant ? quake_waking : 0;
    state.is_off = state.is_off != trigger.toggles;
    if (goes_off && state.rest == 0 && ++state.signals >= trigger.signals_needed) {
        state.signals = 0;
        go_off(sim, index);
    }
}

} // namespace kheper
