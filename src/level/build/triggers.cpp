#include "level/build/triggers.hpp"

#include "level/build/brushes.hpp"
#include "level/build/places.hpp"

namespace kheper {
namespace {

Trigger& add_trigger(LevelDraft& draft, const EntityKeys& keys, Trigger::Kind kind, Ticks rest) {
    Geometry volume;
    add_brushes(draft, keys.entity(), volume, {.contents = contents::solid, .material = {}});
    if (volume.solids.empty() && !keys.has("targetname")) {
        draft.warn(keys, "classname", "this trigger has no brush to touch and no 'targetname', so it never fires");
    }
    Trigger& trigger = draft.level.triggers.emplace_back();
    trigger.kind = kind;
    trigger.volume = HullTree(std::move(volume.solids));
    trigger.wiring = draft.wiring_of(keys);
    trigger.rest = rest;
    return trigger;
}

void add_signal(LevelDraft& draft, const EntityKeys& keys, Ticks rest) {
    constexpr unsigned no_touch = 1;
    Trigger& trigger = add_trigger(draft, keys, Trigger::Kind::signal, rest);
    trigger.shootable = keys.number("health") > 0;
    if (keys.spawnflag(no_touch) && !trigger.shootable) {
        trigger.volume = {};
    }
}

/// A point entity's place, or the middle of the floor of one made of brushes.
Place destination_at(LevelDraft& draft, const EntityKeys& keys) {
    Geometry volume;
    add_brushes(draft, keys.entity(), volume, {.contents = contents::solid, .material = {}});
    const Box bounds = HullTree(std::move(volume.solids)).bounds();
    return bounds.empty() ? place_of(keys) : Place{{Vec2{bounds.centre()}, bounds.min.z}, keys.yaw()};
}

/// Makes the trigger's target a place to go to, rather than something to set off.
void aim_at_target(LevelDraft& draft, const EntityKeys& keys, Trigger& trigger) {
    if (const std::optional<EntityKeys> target = draft.target_of(keys)) {
        trigger.destination = destination_at(draft, *target);
    }
    trigger.wiring.target = 0;
}

} // namespace

void add_finish(LevelDraft& draft, const EntityKeys& keys) {
    add_trigger(draft, keys, Trigger::Kind::finish, forever);
}

void add_checkpoint(LevelDraft& draft, const EntityKeys& keys) {
    add_trigger(draft, keys, Trigger::Kind::checkpoint, forever).number =
        static_cast<int>(std::clamp(keys.number("order"), 0.0, 1e6));
}

void add_boost(LevelDraft& draft, const EntityKeys& keys) {
    add_trigger(draft, keys, Trigger::Kind::boost, 0).amount = keys.number("speed", 400);
}

void add_once(LevelDraft& draft, const EntityKeys& keys) {
    add_signal(draft, keys, forever);
}

void add_multiple(LevelDraft& draft, const EntityKeys& keys) {
    add_signal(draft, keys, wait_ticks(keys.nonzero("wait", 0.2)));
}

void add_relay(LevelDraft& draft, const EntityKeys& keys) {
    add_trigger(draft, keys, Trigger::Kind::signal, 0).volume = {};
}

void add_counter(LevelDraft& draft, const EntityKeys& keys) {
    Trigger& counter = add_trigger(draft, keys, Trigger::Kind::signal, forever);
    counter.volume = {};
    counter.signals_needed = static_cast<int>(keys.nonzero("count", 2));
}

void add_wave(LevelDraft& draft, const EntityKeys& keys) {
    WaveRoom room = wave_room_of(draft, keys);
    Trigger& trigger = add_trigger(draft, keys, Trigger::Kind::signal, forever);
    trigger.room = static_cast<int>(draft.level.rooms.size());
    room.when_cleared = std::exchange(trigger.wiring, {.name = trigger.wiring.name});
    draft.level.rooms.push_back(std::move(room));
}

void add_hurt(LevelDraft& draft, const EntityKeys& keys) {
    add_trigger(draft, keys, Trigger::Kind::hurt, 0).amount = std::max(keys.nonzero("dmg", 5), 0.0);
}

void add_push(LevelDraft& draft, const EntityKeys& keys) {
    constexpr unsigned once_only = 1;
    constexpr double quake_speed_factor = 10;
    Trigger& push = add_trigger(draft, keys, Trigger::Kind::push, keys.spawnflag(once_only) ? forever : 0);
    push.velocity = keys.facing() * keys.nonzero("speed", 1000) * quake_speed_factor;
    aim_at_target(draft, keys, push);
}

void add_hazard(LevelDraft& draft, const EntityKeys& keys) {
    add_brushes(draft, keys.entity(), draft.world,
                {.contents = contents::solid, .material = draft.defs.rules.materials.hazard});
    add_trigger(draft, keys, Trigger::Kind::hazard, 0).amount = std::clamp(keys.number("distance", 128), 0.0, 1024.0);
}

void add_bumper(LevelDraft& draft, const EntityKeys& keys) {
    add_brushes(draft, keys.entity(), draft.world,
                {.contents = contents::solid, .material = draft.defs.rules.materials.bumper});
    add_trigger(draft, keys, Trigger::Kind::bumper, 0).amount = std::clamp(keys.number("factor", 1.2), 0.0, 100.0);
}

void add_cannon(LevelDraft& draft, const EntityKeys& keys) {
    constexpr double half_mouth = 28;
    const std::optional<EntityKeys> target = draft.target_of(keys);
    if (!target || target->origin() == keys.origin()) {
        throw BadInput(
            keys.fault("target", "a cannon needs a 'target' that names a point to aim at, away from itself"));
    }
    Trigger& cannon = draft.level.triggers.emplace_back();
    cannon.kind = Trigger::Kind::cannon;
    cannon.volume = HullTree({Hull{.bounds = Box{keys.origin(), keys.origin()}.grown(half_mouth)}});
    cannon.amount = std::abs(keys.nonzero("speed", 1200));
    cannon.velocity = target->origin() - keys.origin();
}

void add_teleport(LevelDraft& draft, const EntityKeys& keys) {
    Trigger& teleport = add_trigger(draft, keys, Trigger::Kind::teleport, 0);
    teleport.keeps_speed = keys.flag("keep_speed");
    teleport.amount = keys.number("speed", 300);
    aim_at_target(draft, keys, teleport);
    if (!keys.has("target")) {
        draft.warn(keys, "target", "this teleport has no 'target', and does nothing");
    }
    // A portal is named so that its twin can lead to it, not so that it can be switched on.
    teleport.dormant = keys.has("targetname") && !teleport.keeps_speed;
}

} // namespace kheper
