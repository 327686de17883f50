#include "level/build/doubts.hpp"

#include "core/suggestions.hpp"
#include "level/collision/room.hpp"
#include "level/nav/tile_choice.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

bool is_buried(const Box& box, const Level& level) {
    bool is_inside = false;
    level.solids.near(box, [&](const Hull& hull) {
        is_inside = is_inside || ((hull.contents & contents::stops_bodies) != 0 && hull.slants.empty() &&
                                  hull.bounds.contains(box.grown(1)));
    });
    return is_inside;
}

void doubt_triggers(LevelDraft& draft) {
    const Level& level = draft.level;
    // It may be meant for the smallest body that the player can take.
    Moveset::Size size = draft.defs[level.start_body].moves.size;
    for (const BodySpawn& spawn : level.spawns) {
        size = std::ranges::min(size, draft.defs[spawn.body].moves.size, {}, &Moveset::Size::height);
    }
    const auto is_open = [&](const Box& box, const Vec3& travel) {
        return level.solids.lets_pass(box, travel, contents::stops_bodies);
    };
    for (std::size_t index = 0; index < level.triggers.size(); ++index) {
        const Trigger& trigger = level.triggers[index];
        const EntityKeys keys(*draft.trigger_entities[index], draft.map.path);
        if (trigger.kind == Trigger::Kind::teleport && trigger.destination &&
            !find_room(Placement::at(trigger.destination->feet, size.width, size.height), is_open)) {
            draft.warn(keys, "target", "there is no room for a body where this teleport leads, so it does nothing");
        }
        if (trigger.wiring.name == 0 && trigger.starts_off) {
            draft.warn(keys, "spawnflags", "this trigger starts off, and has no 'targetname' by which to turn it on");
        }
        if (trigger.wiring.name == 0 && !trigger.volume.hulls().empty() && trigger.kind == Trigger::Kind::finish &&
            is_buried(trigger.volume.bounds(), level)) {
            draft.warn(keys, "classname", "this finish is inside a solid, so it is never reached");
        }
    }
}

void doubt_start(LevelDraft& draft) {
    const Level& level = draft.level;
    const BodyDef& body = draft.defs[level.start_body];
    const Box box = standing_box(level.start.feet, body.moves.size.width, body.moves.size.height);
    const Vec3 fall = up * (level.bounds.min.z - box.min.z);
    Contact floor;
    level.solids.sweep(box, fall, contents::stops_bodies, floor);
    if (level.hazards.overlaps(box.swept(fall * floor.fraction), contents::anything)) {
        draft.warn_once(level.line, "the player starts in a hazard, or falls into one");
    }
    for (const BodySpawn& spawn : level.spawns) {
        const Moveset::Size& size = draft.defs[spawn.body].moves.size;
        if (standing_box(spawn.place.feet, size.width, size.height).grown(-1).touches(box)) {
            draft.warn_once(spawn.line, "this body is where the player starts");
        }
    }
}

void doubt_trains(LevelDraft& draft) {
    for (std::size_t index = 0; index < draft.level.machines.size(); ++index) {
        if (const EntityKeys keys(*draft.machine_entities[index], draft.map.path);
            draft.level.machines[index].kind == Machine::Kind::train && !keys.has("target")) {
            draft.warn(keys, "classname", "this train has no 'target', so it has nowhere to go");
        }
    }
}

/// Among many of another game's, one that is near a name of ours is only chance.
void doubt_textures(LevelDraft& draft) {
    const std::vector<std::string>& names = draft.defs.table<MaterialDef>().names;
    const std::vector<std::string_view> ours(names.begin(), names.end());
    for (const std::string& texture : draft.foreign_textures) {
        if (const auto meant =
                2 * draft.foreign_textures.size() <= draft.textures.size() ? meant_by(texture, ours) : std::nullopt) {
            draft.warn_once(0, fmt::format("the texture {} is no material; is it '{}'?", in_quotes(texture), *meant));
        }
    }
}

void doubt_navigation(LevelDraft& draft) {
    const Level& level = draft.level;
    if (level.spawns.size() + level.rooms.size() > 0 && !choose_tiles(level.solids, walkers_places(level)).is_whole) {
        draft.warn_once(
            level.line,
            fmt::format("enemies are spread over more ground than a navigation mesh holds, which is {} squares of {} "
                        "units. Where they are farthest from where they began, they walk straight",
                        most_nav_tiles, nav_tile_size));
    }
}

} // namespace

void warn_of_doubts(LevelDraft& draft) {
    doubt_triggers(draft);
    doubt_start(draft);
    doubt_trains(draft);
    doubt_textures(draft);
    doubt_navigation(draft);
}

} // namespace kheper
