#include "level/build/places.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Spawner spawner_of(const LevelDraft& draft, const EntityKeys& keys) {
    return {place_of(keys),
            keys.has("body") ? def_named<BodyDef>(draft.defs, keys, "body", keys.text("body")) : DefId<BodyDef>{}};
}

} // namespace

void add_waypoints(LevelDraft& draft) {
    constexpr std::size_t most_waypoints = 512;
    std::vector<Waypoint>& waypoints = draft.level.waypoints;
    for (const MapEntity& entity : draft.map.entities) {
        if (const EntityKeys keys(entity, draft.map.path); keys.text("classname") == "info_waypoint") {
            if (waypoints.size() == most_waypoints) {
                throw BadInput(keys.fault("classname", fmt::format("more than {} waypoints", most_waypoints)));
            }
            waypoints.push_back({.position = keys.origin()});
            draft.waypoint_entities.push_back(&entity);
        }
    }
    for (std::size_t index = 0; index < waypoints.size(); ++index) {
        waypoints[index].next = waypoint_named(draft, {*draft.waypoint_entities[index], draft.map.path}, "target");
    }
}

int waypoint_named(LevelDraft& draft, const EntityKeys& keys, std::string_view key) {
    if (!keys.has(key)) {
        return -1;
    }
    const std::vector<const MapEntity*>& entities = draft.waypoint_entities;
    const std::optional<EntityKeys> named = draft.target_of(keys, key);
    const auto found = std::ranges::find(entities, named ? &named->entity() : nullptr);
    if (found == entities.end()) {
        draft.warn(keys, key, fmt::format("no info_waypoint has the targetname {}", in_quotes(keys.text(key))));
        return -1;
    }
    return static_cast<int>(found - entities.begin());
}

void join_waypoints(Level& level) {
    constexpr double half_wingspan = 16;
    std::vector<Waypoint>& waypoints = level.waypoints;
    for (int a = 0; a < std::ssize(waypoints); ++a) {
        const Vec3& from = waypoints[a].position;
        for (int b = 0; b < a; ++b) {
            Contact blocked;
            level.solids.sweep(Box{from, from}.grown(half_wingspan), waypoints[b].position - from,
                               contents::stops_bodies, blocked);
            if (!blocked || waypoints[a].next == b || waypoints[b].next == a) {
                waypoints[a].neighbours.push_back(b);
                waypoints[b].neighbours.push_back(a);
            }
        }
    }
}

void warn_of_buried_places(LevelDraft& draft) {
    for (const MapEntity& entity : draft.map.entities) {
        const EntityKeys keys(entity, draft.map.path);
        const std::string_view name = keys.text("classname");
        const bool is_place = name == "info_spawner" || name == "info_vantage" || name == "info_waypoint" ||
                              (name == "info_route" && !keys.has("act"));
        if (is_place && draft.level.solids.overlaps(Box{keys.origin(), keys.origin()}, contents::stops_bodies)) {
            draft.warn(keys, "origin", fmt::format("this {} is inside a solid, and may be of no use", name));
        }
    }
}

void add_vantage(LevelDraft& draft, const EntityKeys& keys) {
    draft.level.vantages.push_back(place_of(keys).feet);
}

void add_arena(LevelDraft& draft, const EntityKeys& worldspawn) {
    Level& level = draft.level;
    const ModeDef& mode = draft.defs[level.mode];
    if (!mode.is_for_score() || !level.rooms.empty()) {
        return;
    }
    WaveRoom& room = level.rooms.emplace_back();
    room.waves = worldspawn.has("wave") ? def_named<WaveDef>(draft.defs, worldspawn, "wave", worldspawn.text("wave"))
                                        : mode.waves;
    for (const MapEntity& entity : draft.map.entities) {
        if (const EntityKeys keys(entity, draft.map.path); keys.text("classname") == "info_spawner") {
            room.spawners.push_back(spawner_of(draft, keys));
        }
    }
    if (room.spawners.empty()) {
        throw BadInput(
            worldspawn.fault("mode", fmt::format("the mode {} needs an info_spawner", in_quotes(mode.name))));
    }
}

WaveRoom wave_room_of(LevelDraft& draft, const EntityKeys& keys) {
    WaveRoom room{.waves = def_named<WaveDef>(draft.defs, keys, "wave", keys.text("wave")),
                  .lock = draft.name_of(keys.text("lock"))};
    for (const MapEntity& entity : draft.map.entities) {
        const EntityKeys spawner(entity, draft.map.path);
        if (spawner.text("classname") == "info_spawner" && spawner.text("targetname") == keys.text("spawners")) {
            room.spawners.push_back(spawner_of(draft, spawner));
        }
    }
    if (room.spawners.empty()) {
        throw BadInput(keys.fault(
            "spawners", fmt::format("no info_spawner has the targetname {}", in_quotes(keys.text("spawners")))));
    }
    if (keys.has("lock") && !draft.target_of(keys, "lock")) {
        draft.warn(keys, "lock", fmt::format("no door has the targetname {}", in_quotes(keys.text("lock"))));
    }
    return room;
}

} // namespace kheper
