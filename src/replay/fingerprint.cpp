#include "replay/fingerprint.hpp"

#include "core/hash.hpp"
#include "replay/hashed_fields.hpp"
#include "sim/step.hpp"

namespace kheper {
namespace {

/// Of a material, play knows only its grip.
void add_hulls(Hasher& hasher, const HullTree& tree, const Defs& defs) {
    const auto grip = [&](DefId<MaterialDef> material) { return material ? defs[material].friction : 1; };
    hasher.add(tree.hulls().size());
    for (const auto& [bounds, slants, materials, contents] : tree.hulls()) {
        hasher.add_all(bounds.min, bounds.max, contents, slants.size());
        for (const Slant& slant : slants) {
            hasher.add_all(slant.plane, grip(slant.material));
        }
        for (const DefId<MaterialDef> material : materials) {
            hasher.add(grip(material));
        }
    }
}

// Each entity is taken apart by name, so that a new member does not compile until it is hashed or left out here.
void add_entities(Hasher& hasher, std::vector<DefRef>& named, const Level& level, const Defs& defs) {
    hasher.add_all(level.start, level.waypoints, level.vantages, level.props, level.rooms);
    for (const auto& [body, brain, place, wiring, respawn, line, waypoint, is_hacker, is_warded] : level.spawns) {
        hasher.add_all(place, wiring, respawn, waypoint, is_hacker, is_warded);
        named.emplace_back(body);
        named.emplace_back(brain);
    }
    for (const PropSpawn& spawn : level.props) {
        named.emplace_back(spawn.prop);
    }
    for (const WaveRoom& room : level.rooms) {
        named.emplace_back(room.waves);
    }
    named.emplace_back(level.mode);
    if (defs[level.mode].allows_harm || defs[level.mode].allows_hack) {
        for (const std::string& name : defs.table<FeatDef>().names) {
            named.emplace_back(defs.table<FeatDef>().find(name));
        }
    }
    if (defs[level.mode].is_for_score() && defs[level.mode].has_shop) {
        for (const std::string& name : defs.table<UpgradeDef>().names) {
            named.emplace_back(defs.table<UpgradeDef>().find(name));
        }
    }
    for (const auto& [kind, volume, wiring, rest, signals_needed, dormant, shootable, keeps_speed, starts_off, toggles,
                      is_quick, amount, velocity, destination, room, number] : level.triggers) {
        hasher.add_all(kind, wiring, rest, signals_needed, dormant, shootable, keeps_speed, starts_off, toggles,
                       is_quick, amount, velocity, destination, room, number);
        add_hulls(hasher, volume, defs);
    }
    for (const auto& [kind, solids, surfaces, wiring, stops, speed, crush_damage, sensor, shootable, toggles,
                      starts_at_once, leader] : level.machines) {
        hasher.add_all(kind, wiring, stops, speed, crush_damage, sensor.min, sensor.max, shootable, toggles,
                       starts_at_once, leader);
        add_hulls(hasher, solids, defs);
    }
}

} // namespace

Fingerprint fingerprint_of(const Level& level, const Defs& defs, const StartOptions& options) {
    Hasher rules;
    std::vector<DefRef> named;
    rules.add_all(rules_version, difficulty_of(options, defs), options.heroes);
    named.emplace_back(defs.table<RulesDef>().find("game"));
    named.emplace_back(options.body_in(level));
    add_hulls(rules, level.solids, defs);
    add_hulls(rules, level.liquids, defs);
    add_entities(rules, named, level, defs);
    rules.add(hash_of_defs(defs, named));

    Hasher navigation;
    for (const NavMesh* mesh : meshes_needed(level, defs, options.body_in(level))) {
        navigation.add(*mesh);
    }
    return {rules.digest(), navigation.digest()};
}

} // namespace kheper
