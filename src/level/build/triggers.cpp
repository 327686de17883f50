#include "level/build/triggers.hpp"

#include "level/build/brushes.hpp"
#include "level/build/places.hpp"

namespace kheper {
namespace {

Trigger& add_trigger(LevelDraft& draft, const EntityKeys& keys, Trigger::Kind kind, Ticks rest,
                     std::vector<Hull> volume) {
    draft.trigger_entities.push_back(&keys.entity());
    Trigger& trigger = draft.level.triggers.emplace_back();
    trigger.kind = kind;
    trigger.volume = HullTree(std::move(volume));
    trigger.wiring = draft.wiring_of(keys);
    trigger.rest = rest;
    return trigger;
}

Trigger& add_trigger(LevelDraft& draft, const EntityKeys& keys, Trigger::Kind kind, Ticks rest) {
    Geometry volume;
    add_brushes(draft, keys.entity(), volume, {.contents = contents::solid, .material = {}});
    if (volume.solids.empty() && !keys.has("targetname")) {
        draft.warn(keys, "classname", "this trigger has no brush to touch and no 'targetname', so it never fires");
    }
    return add_trigger(draft, keys, kind, rest, std::move(volume.solids));
}

/// Where another game's item or pad stands. `set_on_floors` finishes it.
Trigger& add_floor_trigger(LevelDraft& draft, const EntityKeys& keys, Trigger::Kind kind, Ticks rest) {
    draft.floor_triggers.push_back(static_cast<int>(draft.level.triggers.size()));
    return add_trigger(draft, keys, kind, rest,
                       {Hull{.bounds = Box{keys.origin(), keys.origin()}.grown({16, 16, 24})}});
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

void add_ring(LevelDraft& draft, const Vec3& centre, double radius) {
    constexpr int step = 20; // Degrees.
    const RulesDef::Materials& materials = draft.defs.rules.materials;
    for (int yaw = 0; yaw < 360; yaw += step) {
        Surface& piece = draft.level.surfaces.emplace_back(
            Surface{.material = materials.marker ? materials.marker : materials.bumper});
        for (const auto& [turn, inset] : {std::pair{0, 0}, {step, 0}, {step, 4}, {0, 4}}) {
            const Vec3 at = centre + heading_of(yaw + turn) * (radius - inset);
            piece.points.push_back({at, up, paraxial_axes(up).at(at)});
        }
    }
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
    constexpr unsigned starts_off = 1;
    constexpr unsigned toggles = 2;
    constexpr unsigned slow = 16;
    Trigger& hurt = add_trigger(draft, keys, Trigger::Kind::hurt, 0);
    hurt.amount = std::max(keys.nonzero("dmg", 5), 0.0);
    hurt.starts_off = keys.spawnflag(starts_off);
    hurt.toggles = keys.spawnflag(starts_off | toggles);
    hurt.is_quick = draft.map.is_after_quake && !keys.spawnflag(slow);
}

void add_push(LevelDraft& draft, const EntityKeys& keys) {
    constexpr unsigned once_only = 1;
    constexpr double quake_speed_factor = 10;
    Trigger& push = add_trigger(draft, keys, Trigger::Kind::push, keys.spawnflag(once_only) ? forever : 0);
    push.velocity = keys.facing() * keys.nonzero("speed", 1000) * quake_speed_factor;
    aim_at_target(draft, keys, push);
    // Quake 3 measures the throw from the middle of a pad 8 thick, and not from a body's origin.
    constexpr double pad_middle = 4;
    if (const std::optional<EntityKeys> target = draft.target_of(keys);
        push.destination && target && (draft.map.is_after_quake || target->text("classname") == "target_position")) {
        push.destination->feet.z += origin_height - pad_middle;
    }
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
    Trigger& cannon = add_trigger(draft, keys, Trigger::Kind::cannon, 0,
                                  {Hull{.bounds = Box{keys.origin(), keys.origin()}.grown(half_mouth)}});
    cannon.wiring = {};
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

void add_teleport_pad(LevelDraft& draft, const EntityKeys& keys) {
    aim_at_target(draft, keys, add_floor_trigger(draft, keys, Trigger::Kind::teleport, 0));
}

void add_pickup_trigger(LevelDraft& draft, const EntityKeys& keys) {
    add_floor_trigger(draft, keys, Trigger::Kind::signal, forever).wiring.name = 0;
}

void set_on_floors(LevelDraft& draft) {
    constexpr double farthest_drop = 256; // As Quake's items fall.
    Level& level = draft.level;
    for (const int index : draft.floor_triggers) {
        Box bounds = level.triggers[index].volume.bounds();
        const Vec3 middle = bounds.centre();
        Contact floor;
        level.solids.cast(middle + up, -up * farthest_drop, contents::stops_bodies, floor);
        bounds.min.z = floor ? middle.z + 1 - farthest_drop * floor.fraction : bounds.min.z;
        level.triggers[index].volume = HullTree({Hull{.bounds = bounds}});

        // The other game's model is not there to be seen, so rings stand for it.
        const Vec3 centre{Vec2{middle}, bounds.min.z + 1};
        const int rings = level.triggers[index].kind == Trigger::Kind::teleport ? 3 : 1;
        for (int ring = 0; ring < rings; ++ring) {
            add_ring(draft, centre, 26 - 9 * ring);
        }
    }
}

} // namespace kheper
