#include "level/build/places.hpp"

#include <fmt/core.h>

namespace kheper {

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

void add_route_hints(LevelDraft& draft) {
    constexpr std::size_t most_hints = 256;
    std::vector<const MapEntity*> hints;
    std::map<const MapEntity*, const MapEntity*> next;
    std::set<const MapEntity*> led_to;
    for (const MapEntity& entity : draft.map.entities) {
        const EntityKeys keys(entity, draft.map.path);
        if (keys.text("classname") != "info_route") {
            continue;
        }
        if (hints.size() == most_hints) {
            throw BadInput(keys.fault("classname", fmt::format("more than {} route hints", most_hints)));
        }
        hints.push_back(&entity);
        const std::optional<EntityKeys> target = draft.target_of(keys);
        next[&entity] = target ? &target->entity() : nullptr;
        led_to.insert(next[&entity]);
        if (keys.has("target") && !target) {
            draft.warn(keys, "target", fmt::format("nothing has the targetname {}", in_quotes(keys.text("target"))));
        }
    }
    std::ranges::sort(hints, {}, [&](const MapEntity* hint) { return std::pair(led_to.contains(hint), hint); });
    for (const MapEntity* hint : hints) {
        while (next.contains(hint)) {
            draft.level.route_hints.push_back(EntityKeys(*hint, draft.map.path).origin());
            hint = next.extract(hint).mapped();
        }
    }
}

void warn_of_buried_places(LevelDraft& draft) {
    for (const MapEntity& entity : draft.map.entities) {
        const EntityKeys keys(entity, draft.map.path);
        const std::string_view name = keys.text("classname");
        const bool is_place =
            name == "info_spawner" || name == "info_vantage" || name == "info_waypoint" || name == "info_route";
        if (is_place && draft.level.solids.overlaps(Box{keys.origin(), keys.origin()}, contents::stops_bodies)) {
            draft.warn(keys, "origin", fmt::format("this {} is inside a solid, and is of no use", name));
        }
    }
}

void add_vantage(LevelDraft& draft, const EntityKeys& keys) {
    draft.level.vantages.push_back(place_of(keys).feet);
}

void add_arena(LevelDraft& draft, const EntityKeys& worldspawn) {
    Level& level = draft.level;
    if (!level.survival || !level.rooms.empty()) {
        return;
    }
    WaveRoom& room = level.rooms.emplace_back();
    room.waves = worldspawn.has("wave") ? def_named<WaveDef>(draft.defs, worldspawn, "wave", worldspawn.text("wave"))
                                        : draft.defs[level.survival].waves;
    for (const MapEntity& entity : draft.map.entities) {
        if (const EntityKeys keys(entity, draft.map.path); keys.text("classname") == "info_spawner") {
            room.spawners.push_back(place_of(keys));
        }
    }
    if (room.spawners.empty()) {
        throw BadInput(
            worldspawn.fault("mode", fmt::format("the mode {} needs an info_spawner", in_quotes(name_of(level.mode)))));
    }
}

WaveRoom wave_room_of(LevelDraft& draft, const EntityKeys& keys) {
    WaveRoom room{.waves = def_named<WaveDef>(draft.defs, keys, "wave", keys.text("wave")),
                  .lock = draft.name_of(keys.text("lock"))};
    for (const MapEntity& entity : draft.map.entities) {
        const EntityKeys spawner(entity, draft.map.path);
        if (spawner.text("classname") == "info_spawner" && spawner.text("targetname") == keys.text("spawners")) {
            room.spawners.push_back(place_of(spawner));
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
