// A level while its entities are being read. Everything under build/ throws BadInput.
#pragma once

#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "level/level.hpp"
#include "level/map/entity_keys.hpp"
#include "level/map/textures.hpp"

#include <map>
#include <set>

namespace kheper {

/// How far a body's `origin` is above its feet, as in Quake.
inline constexpr double origin_height = 24;

struct Geometry {
    std::vector<Hull> solids;
    std::vector<Hull> liquids;
    std::vector<Surface> surfaces;
    std::vector<Surface> liquid_surfaces;
};

struct LevelDraft {
    LevelDraft(const MapFile& source, const Defs& definitions, Level heading);

    /// Reads the keys that link entities, and warns of a target that nothing bears.
    Wiring wiring_of(const EntityKeys& keys);

    /// The first entity with the `targetname` that `keys` gives under `key`.
    [[nodiscard]] std::optional<EntityKeys> target_of(const EntityKeys& keys, std::string_view key = "target") const;

    Name name_of(std::string_view text);

    /// Whether a door of this name waits for a signal. One that only a wave room names does not.
    [[nodiscard]] bool awaits_signal(std::string_view name) const {
        return !name.empty() && (!locks_.contains(name) || targets_.contains(name));
    }

    [[nodiscard]] bool is_targeted(std::string_view name) const { return targets_.contains(name); }
    void warn(const EntityKeys& keys, std::string_view key, std::string cause);
    /// At the first line that has that cause.
    void warn_once(int line, const std::string& cause);

    const MapFile& map;
    const Defs& defs;
    Level level;
    Geometry world;
    std::vector<Texture> textures; ///< For each of `map.textures`.
    std::vector<int> linkable_doors;
    std::set<int> key_doors;
    std::vector<const MapEntity*> machine_entities; ///< For each of the level's machines.
    std::vector<const MapEntity*> trigger_entities; ///< For each of its triggers.
    std::vector<int> floor_triggers;                ///< Made from points, and yet to be set on the floor.
    std::vector<const MapEntity*> waypoint_entities;
    std::size_t patch_triangles = 0;
    std::set<std::string> foreign_classes;
    std::set<std::string> foreign_textures;

private:
    std::set<std::string> warned_of_;
    std::set<std::string_view> locks_;
    std::set<std::string_view> targets_;

    std::map<std::string_view, const MapEntity*> bearers_;
    std::map<std::string_view, Name> names_;
};

Place place_of(const EntityKeys& keys);

/// The definition that `name`, found under `key`, stands for.
template <class Def>
DefId<Def> def_named(const Defs& defs, const EntityKeys& keys, std::string_view key, std::string_view name) {
    const DefId<Def> id = defs.table<Def>().find(name);
    if (!id) {
        throw BadInput(keys.fault(key, no_such_definition(Def::folder, name, defs.table<Def>().names)));
    }
    return id;
}

} // namespace kheper
