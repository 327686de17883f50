#include "level/load.hpp"

#include "core/hash.hpp"
#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "defs/palette.hpp"
#include "level/build/brushes.hpp"
#include "level/build/dead_wiring.hpp"
#include "level/build/doubts.hpp"
#include "level/build/entity_classes.hpp"
#include "level/build/machines.hpp"
#include "level/build/places.hpp"
#include "level/build/routes.hpp"
#include "level/build/start.hpp"
#include "level/build/triggers.hpp"
#include "level/map/layers.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

EntityKeys worldspawn_of(const MapFile& map) {
    const auto world = std::ranges::find(map.entities, "worldspawn",
                                         [](const MapEntity& entity) { return entity.value("classname"); });
    if (world == map.entities.end()) {
        const int line = map.entities.empty() ? 1 : map.entities.front().line;
        throw BadInput({map.path, line, "no entity has the classname 'worldspawn'"});
    }
    return {*world, map.path};
}

Level heading_of_map(const MapFile& map, const Defs& defs) {
    const EntityKeys keys = worldspawn_of(map);
    Level level;
    level.path = map.path;
    level.line = keys.entity().line;
    level.name = level.path.stem().string();
    level.title = keys.has("message") ? keys.text("message") : level.name;
    level.mode = def_named<ModeDef>(defs, keys, "mode", keys.has("mode") ? keys.text("mode") : usual_mode);
    std::ranges::transform(medal_names, level.medal_times.begin(), [&](std::string_view medal) {
        return to_ticks(std::clamp(keys.number(medal), 0.0, to_seconds(longest_run)));
    });
    if (keys.has("plaster")) {
        const std::optional<Colour> plaster = parse_colour(keys.text("plaster"));
        if (!plaster) {
            throw BadInput(keys.fault("plaster", "'plaster' must be a colour, as in #e8dcbc"));
        }
        level.plaster = *plaster;
    }
    // Other games name their own skies under the same key.
    const DefId<SkyDef> sky = defs.table<SkyDef>().find(keys.text("sky"));
    level.sky = sky ? sky : defs.rules.sky;
    if (keys.has("sky") && !sky) {
        level.warnings.push_back(keys.fault("sky", unknown_name("sky", keys.text("sky"), defs.table<SkyDef>().names)));
    }
    if (keys.has("fog_height")) {
        level.fog_height = keys.number("fog_height");
    }
    level.sun = {.yaw = keys.number("sun_yaw", level.sun.yaw), .pitch = keys.number("sun_pitch", level.sun.pitch)};
    return level;
}

/// One warning for a whole kind of thing that another game would have understood.
void sum_up(LevelDraft& draft, const std::set<std::string>& names, std::string_view what) {
    std::vector<std::string> named(names.size());
    std::ranges::transform(names, named.begin(), in_quotes);
    if (!named.empty()) {
        draft.level.warnings.push_back({draft.map.path, 0, fmt::format("{}: {}", what, fmt::join(named, ", "))});
    }
}

/// Where two liquid brushes meet, or one lies against a wall, there is no surface to see.
bool is_submerged(const Surface& surface, const Level& level) {
    const SurfacePoint& corner = surface.points.front();
    const Vec3 middle = (corner.position + surface.points[surface.points.size() / 2].position) / 2.0;
    const Vec3 outside = middle + corner.normal / 4.0;
    return level.liquids.contents_at(outside) != contents::air ||
           (corner.normal.z < 0.7 && level.solids.contents_at(outside) != contents::air);
}

HullTree hazards_of(const Level& level) {
    std::vector<Hull> hulls;
    std::ranges::copy_if(level.liquids.hulls(), std::back_inserter(hulls),
                         [](const Hull& hull) { return hull.contents != contents::water; });
    for (const Trigger& trigger : level.triggers) {
        if ((trigger.kind == Trigger::Kind::hurt && !trigger.starts_off) || trigger.kind == Trigger::Kind::hazard) {
            std::ranges::copy(trigger.volume.hulls(), std::back_inserter(hulls));
        }
    }
    return HullTree(std::move(hulls));
}

void finish_geometry(LevelDraft& draft) {
    Level& level = draft.level;
    level.solids = HullTree(std::move(draft.world.solids));
    level.liquids = HullTree(std::move(draft.world.liquids));
    level.hazards = hazards_of(level);
    level.surfaces = std::move(draft.world.surfaces);
    for (Surface& surface : draft.world.liquid_surfaces) {
        if (!is_submerged(surface, level)) {
            level.surfaces.push_back(back_of(surface));
            level.surfaces.push_back(std::move(surface));
        }
    }
    level.bounds = level.solids.bounds();
    level.bounds.add(level.liquids.bounds());
    for (const Trigger& trigger : level.triggers) {
        level.bounds.add(trigger.volume.bounds());
    }
    for (const Machine& machine : level.machines) {
        Box& reach = level.machine_reaches.emplace_back();
        for (const Machine::Stop& stop : machine.stops) {
            reach.add(machine.solids.bounds().moved(stop.offset));
        }
        level.bounds.add(reach);
        reach = reach.grown(1);
    }
}

/// A map with sky brushes is walled in, and a low sun would never reach its floors.
void raise_sun_over_walls(Level& level) {
    if (level.sun.pitch == Level{}.sun.pitch && std::ranges::any_of(level.surfaces, &Surface::sky)) {
        level.sun.pitch = 50;
    }
}

/// By the `order` that each is given, and then by distance from the start.
void number_checkpoints(Level& level) {
    std::vector<Trigger*> checkpoints;
    for (Trigger& trigger : level.triggers) {
        if (trigger.kind == Trigger::Kind::checkpoint) {
            checkpoints.push_back(&trigger);
        }
    }
    std::ranges::sort(checkpoints, {}, [&](const Trigger* checkpoint) {
        const Box bounds = checkpoint->volume.bounds();
        return std::tuple(checkpoint->number, bounds.empty() ? infinity : distance(bounds.centre(), level.start.feet),
                          checkpoint);
    });
    for (Trigger* checkpoint : checkpoints) {
        checkpoint->number = ++level.checkpoint_count;
    }
}

Level build_level(MapFile map, const Defs& defs) {
    drop_omitted_layers(map);
    const std::vector<Error> respelt = mend_case_of_classes(map, defs);
    LevelDraft draft(map, defs, heading_of_map(map, defs));
    std::ranges::copy(respelt, std::back_inserter(draft.level.warnings));
    add_waypoints(draft);
    add_routes(draft);
    for (const MapEntity& entity : map.entities) {
        add_entity(draft, EntityKeys(entity, map.path));
    }
    add_arena(draft, worldspawn_of(map));
    link_doors(draft);
    finish_geometry(draft);
    set_on_floors(draft);
    join_waypoints(draft.level);
    warn_of_buried_places(draft);
    place_bodies(draft);
    raise_sun_over_walls(draft.level);
    number_checkpoints(draft.level);
    warn_of_dead_wiring(draft);
    warn_of_doubts(draft);
    sum_up(draft, draft.foreign_classes, "entities of other games are left out");
    sum_up(draft, draft.foreign_textures, "textures of other games get stand-in materials");
    return std::move(draft.level);
}

} // namespace

Result<Level> level_from_text(std::string_view text, const Path& path, const Defs& defs) {
    return catching([&] {
        Level level = build_level(or_throw(parse_map(text, path.string())), defs);
        level.identity = hash_text(text);
        return level;
    });
}

Result<Level> load_level(const Path& path, const Defs& defs) {
    return catching(
        [&] { return or_throw(level_from_text(or_throw(read_file(path, most_map_megabytes)), path, defs)); });
}

Result<Level> load_level_heading(const Path& path, const Defs& defs) {
    return catching([&] {
        MapFile map = or_throw(parse_map(or_throw(read_file(path, most_map_megabytes)), path.string()));
        mend_case_of_classes(map, defs);
        Level level = heading_of_map(map, defs);
        const auto start = std::ranges::find(map.entities, "info_player_start",
                                             [](const MapEntity& entity) { return entity.value("classname"); });
        const DefId<BodyDef> named =
            defs.table<BodyDef>().find(start != map.entities.end() ? EntityKeys(*start, map.path).text("body") : "");
        level.start_body = named ? named : usual_body(level, defs);
        return level;
    });
}

} // namespace kheper
