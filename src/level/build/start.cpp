#include "level/build/start.hpp"

#include "level/collision/room.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::optional<EntityKeys> first_start(const MapFile& map) {
    std::optional<EntityKeys> stand_in;
    for (const MapEntity& entity : map.entities) {
        const EntityKeys keys(entity, map.path);
        if (keys.text("classname") == "info_player_start") {
            return keys;
        }
        if (!stand_in && is_start(keys.text("classname"))) {
            stand_in.emplace(keys);
        }
    }
    return stand_in;
}

std::optional<Vec3> room_near(const Vec3& feet, const Moveset::Size& size, const Level& level) {
    return find_room(Placement::at(feet, size.width, size.height), [&](const Box& box, const Vec3& travel) {
        return level.solids.lets_pass(box, travel, contents::stops_bodies) &&
               std::ranges::all_of(level.machines, [&](const Machine& machine) {
                   return machine.solids.lets_pass(box.moved(-machine.stops.front().offset), travel,
                                                   contents::stops_bodies);
               });
    });
}

bool is_safe(const Vec3& feet, const Moveset::Size& size, const Level& level) {
    const Box box = standing_box(feet, size.width, size.height);
    return !level.solids.overlaps(box, contents::stops_bodies) && !level.liquids.overlaps(box, contents::liquid) &&
           std::ranges::none_of(level.triggers,
                                [&](const Trigger& trigger) { return trigger.volume.overlaps(box, contents::solid); });
}

/// The middle of the largest safe floor, preferring one with something overhead: a bare one may be the map's roof.
Vec3 spot_on_floor(const Level& level, const Moveset::Size& size) {
    Vec3 best = level.bounds.empty() ? Vec3{} : Vec3{Vec2{level.bounds.centre()}, level.bounds.max.z};
    std::pair<bool, double> best_merit{false, 0};
    std::vector<Vec3> corners;
    for (const Surface& surface : level.surfaces) {
        if (surface.sky || surface.points.front().normal.z < 0.999) {
            continue;
        }
        corners.resize(surface.points.size());
        std::ranges::transform(surface.points, corners.begin(), &SurfacePoint::position);
        const Vec3 middle = centre_of(corners);
        Contact overhead;
        Contact underfoot;
        level.solids.cast(middle + up, up * 2.0 * farthest_coordinate, contents::stops_bodies, overhead);
        const std::pair merit{static_cast<bool>(overhead), area_of(corners)};
        if (merit > best_merit && is_safe(middle + up, size, level) &&
            level.solids.cast(middle + up, -up * 2.0, contents::stops_bodies, underfoot)) {
            best = middle;
            best_merit = merit;
        }
    }
    return best;
}

void warn_if_over_nothing(LevelDraft& draft, const Vec3& feet, const Moveset::Size& size, int line) {
    const Level& level = draft.level;
    const Box shaft = standing_box(feet, size.width, size.height).swept(-up * 2.0 * farthest_coordinate);
    const auto is_beneath = [&](const HullTree& tree) {
        return tree.overlaps(shaft, contents::solid | contents::liquid);
    };
    if (!is_beneath(level.solids) && !is_beneath(level.liquids) &&
        std::ranges::none_of(level.machine_reaches, [&](const Box& reach) { return reach.touches(shaft); })) {
        draft.level.warnings.push_back(
            {draft.map.path, line, "there is no floor under this, so it falls out of the level"});
    }
}

void warn_if_moved(LevelDraft& draft, std::string_view what, const Vec3& wanted, const Vec3& room, int line) {
    constexpr double unnoticed = 8; // Other games' bodies are a little smaller than ours.
    if (distance(wanted, room) > unnoticed) {
        draft.level.warnings.push_back(
            {draft.map.path, line,
             fmt::format("{} is inside a solid, and is moved {:.0f} units to be clear", what, distance(wanted, room))});
    }
}

void place_start(LevelDraft& draft) {
    Level& level = draft.level;
    const std::optional<EntityKeys> start = first_start(draft.map);
    level.start_body = start && start->has("body") ? def_named<BodyDef>(draft.defs, *start, "body", start->text("body"))
                                                   : usual_body(level, draft.defs);
    const Moveset::Size& size = draft.defs[level.start_body].moves.size;
    if (start) {
        level.start = place_of(*start);
        if (const std::optional<Vec3> room = room_near(level.start.feet, size, level)) {
            if (start->text("classname") == "info_player_start") {
                warn_if_moved(draft, "the start", level.start.feet, *room, start->entity().line);
            }
            level.start.feet = *room;
            warn_if_over_nothing(draft, *room, size, start->entity().line);
            return;
        }
        draft.warn(*start, "origin", "the start is deep inside a solid, so play starts on the largest floor");
    } else {
        level.warnings.push_back(
            {draft.map.path, 0, "there is no info_player_start, so play starts on the largest floor"});
    }
    const Vec3 spot = spot_on_floor(level, size);
    level.start.feet = room_near(spot, size, level).value_or(spot);
}

/// Side-on, whatever sends a body somewhere sends it along the plane, however carelessly it was placed.
void keep_to_plane(Level& level) {
    const double plane = level.start.feet.y;
    const auto side_on = [&](const Place& place) {
        return Place{{place.feet.x, plane, place.feet.z}, heading_of(place.yaw).x < -1e-9 ? 180.0 : 0.0};
    };
    level.start = side_on(level.start);
    for (Trigger& trigger : level.triggers) {
        trigger.destination = trigger.destination ? std::optional(side_on(*trigger.destination)) : std::nullopt;
        trigger.velocity.y = 0;
        if (const Box mouth = trigger.volume.bounds(); trigger.kind == Trigger::Kind::cannon) {
            trigger.volume = HullTree({Hull{.bounds = mouth.moved({0, plane - mouth.centre().y, 0})}});
        }
    }
}

} // namespace

DefId<BodyDef> usual_body(const Level& level, const Defs& defs) {
    const ModeDef& mode = defs[level.mode];
    if (mode.body) {
        return mode.body;
    }
    return mode.is_side_on() ? defs.rules.frieze_body : defs.rules.spirit;
}

bool is_start(std::string_view classname) {
    return (classname.starts_with("info_player_") && classname != "info_player_intermission") ||
           (classname.starts_with("team_CTF_") && (classname.ends_with("player") || classname.ends_with("spawn")));
}

void place_bodies(LevelDraft& draft) {
    Level& level = draft.level;
    place_start(draft);
    if (draft.defs[level.mode].is_side_on()) {
        keep_to_plane(level);
    }
    level.bounds.add(level.start.feet);
    for (PropSpawn& spawn : level.props) {
        const PropDef& prop = draft.defs[spawn.prop];
        const Moveset::Size size{.width = prop.width, .height = prop.height};
        spawn.place.feet = room_near(spawn.place.feet, size, level).value_or(spawn.place.feet);
    }
    std::erase_if(level.spawns, [&](BodySpawn& spawn) {
        const BodyDef& body = draft.defs[spawn.body];
        const std::optional<Vec3> room = room_near(spawn.place.feet, body.moves.size, level);
        warn_if_moved(draft, "this " + body.name, spawn.place.feet, room.value_or(spawn.place.feet), spawn.line);
        spawn.place.feet = room.value_or(spawn.place.feet);
        if (!body.moves.flight.enabled) {
            warn_if_over_nothing(draft, spawn.place.feet, body.moves.size, spawn.line);
        }
        if (!room) {
            level.warnings.push_back({draft.map.path, spawn.line,
                                      fmt::format("this {} is deep inside a solid, and is left out", body.name)});
        }
        return !room;
    });
}

} // namespace kheper
