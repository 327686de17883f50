#include "level/build/entity_classes.hpp"

#include "core/suggestions.hpp"
#include "level/build/brushes.hpp"
#include "level/build/entity_table.hpp"
#include "level/build/fixtures.hpp"
#include "level/build/places.hpp"
#include "level/build/start.hpp"
#include "level/build/triggers.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr std::string_view body_prefix = "body_";
constexpr std::string_view prop_prefix = "prop_";
constexpr std::size_t most_props = 4096;

Ticks respawn_of(const EntityKeys& keys) {
    return keys.number("respawn") > 0 ? std::max(wait_ticks(keys.number("respawn")), 1) : 0;
}

/// None for any other class, since other games have their own `prop_…`.
DefId<PropDef> prop_of(std::string_view classname, const Defs& defs) {
    return classname.starts_with(prop_prefix) ? defs.table<PropDef>().find(classname.substr(prop_prefix.size()))
                                              : DefId<PropDef>{};
}

void add_prop(LevelDraft& draft, const EntityKeys& keys, DefId<PropDef> prop) {
    if (draft.level.props.size() == most_props) {
        throw BadInput(keys.fault("classname", fmt::format("more than {} props", most_props)));
    }
    const Place place{keys.origin() - up * draft.defs[prop].height / 2.0, keys.yaw()};
    draft.level.props.push_back({prop, place, draft.wiring_of(keys), respawn_of(keys)});
}

/// The body that stands in for another game's monster; none for any other class.
DefId<BodyDef> stand_in_body(std::string_view classname, const RulesDef& rules) {
    constexpr std::string_view monster_prefix = "monster_";
    if (!classname.starts_with(monster_prefix)) {
        return {};
    }
    const auto listed = std::ranges::find_if(rules.monsters, [&](const RulesDef::Monster& monster) {
        return std::ranges::count(monster.classes, classname.substr(monster_prefix.size())) > 0;
    });
    return listed == rules.monsters.end() ? rules.unknown_monster : listed->body;
}

void add_body(LevelDraft& draft, const EntityKeys& keys, DefId<BodyDef> body) {
    // One place is the player's.
    if (draft.level.spawns.size() + 1 == most_bodies) {
        throw BadInput(keys.fault("classname", fmt::format("more than {} bodies", most_bodies)));
    }
    if (!keys.has("origin")) {
        draft.warn(keys, "classname", "this body has no 'origin', and is put at 0 0 0");
    }
    BodySpawn spawn;
    spawn.body = body;
    spawn.waypoint = waypoint_named(draft, keys, "patrol");
    if (!keys.has("brain")) {
        spawn.brain = draft.defs[spawn.body].brain;
    } else if (keys.text("brain") != "none") {
        spawn.brain = def_named<BrainDef>(draft.defs, keys, "brain", keys.text("brain"));
    }
    spawn.line = keys.entity().line;
    spawn.place = place_of(keys);
    spawn.wiring = draft.wiring_of(keys);
    spawn.respawn = respawn_of(keys);
    spawn.is_warded = keys.has("warded") ? keys.number("warded") != 0 : draft.defs[spawn.body].is_warded;
    spawn.is_hacker = keys.number("hacker") != 0;
    if (spawn.is_hacker && !spawn.brain) {
        throw BadInput(keys.fault("hacker", "a hacker needs a brain to do its hacking"));
    }
    if (spawn.brain && spawn.is_hacker != can_hack(draft.defs[spawn.brain])) {
        draft.warn(keys, spawn.is_hacker ? "hacker" : "classname",
                   spawn.is_hacker ? "this hacker's brain has no 'hack' action, so it never changes body"
                                   : "this body's brain can hack only if the body has the key 'hacker'");
    }
    if (spawn.is_hacker && std::ranges::count_if(draft.level.spawns, &BodySpawn::is_hacker) == most_hackers) {
        throw BadInput(keys.fault("hacker", fmt::format("more than {} hackers", most_hackers)));
    }
    draft.level.spawns.push_back(spawn);
}

/// Quake marks what belongs only to deathmatch, or to another difficulty.
bool is_left_out_of_play(const EntityKeys& keys) {
    constexpr unsigned not_on_normal_skill = 512;
    return keys.text("classname") != "worldspawn" && keys.text("classname") != "light" &&
           keys.spawnflag(not_on_normal_skill);
}

bool is_pickup(std::string_view classname) {
    constexpr auto prefixes = std::to_array<std::string_view>({"item_", "weapon_", "ammo_", "key_", "holdable_"});
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return classname.starts_with(prefix); });
}

void add_foreign(LevelDraft& draft, const EntityKeys& keys) {
    const std::string_view name = keys.text("classname");
    if (name.starts_with("light_")) {
        add_light(draft, keys);
    } else if (name == "misc_teleporter" && !is_left_out_of_play(keys)) {
        add_teleport_pad(draft, keys);
    } else if (name == "func_ladder") {
        draft.warn_once(keys.entity().line, std::string(no_ladders));
    } else if (name.starts_with("func_") && !keys.entity().brushes.empty()) {
        add_to_world(draft, keys);
        draft.warn_once(keys.entity().line,
                        fmt::format("{} does not work here: each stays solid and still", in_quotes(name)));
    } else if (!is_start(name)) {
        draft.foreign_classes.emplace(name);
    }
    if (is_pickup(name) && (keys.has("target") || keys.has("killtarget")) && !is_left_out_of_play(keys)) {
        add_pickup_trigger(draft, keys);
    }
}

/// A name that is one slip from one of ours is more likely a mistake than another game's.
void warn_of_slip(LevelDraft& draft, const EntityKeys& keys, std::string_view key, std::string_view written,
                  std::span<const std::string_view> ours) {
    if (const std::optional<std::string_view> meant = meant_by(written, ours)) {
        draft.warn(keys, key, fmt::format("{} means nothing; is it '{}'?", in_quotes(written), *meant));
    }
}

void check_keys(LevelDraft& draft, const EntityKeys& keys, std::span<const EntityKey> declared) {
    std::vector<std::string_view> ours{"classname", "origin", "angle", "angles", "spawnflags", "targetname"};
    std::ranges::transform(declared, std::back_inserter(ours), &EntityKey::name);
    for (const MapKey& key : keys.entity().keys) {
        warn_of_slip(draft, keys, key.name, key.name, ours);
    }
}

void check_foreign_class(LevelDraft& draft, const EntityKeys& keys) {
    std::vector<std::string> ours;
    for (const EntityClass& each : entity_classes()) {
        ours.emplace_back(each.name);
    }
    for (const std::string& prop : draft.defs.table<PropDef>().names) {
        ours.push_back(std::string(prop_prefix) + prop);
    }
    warn_of_slip(draft, keys, "classname", keys.text("classname"),
                 std::vector<std::string_view>(ours.begin(), ours.end()));
}

} // namespace

std::vector<Error> mend_case_of_classes(MapFile& map, const Defs& defs) {
    std::vector<Error> warnings;
    for (MapEntity& entity : map.entities) {
        for (MapKey& key : entity.keys) {
            const std::string lower = key.name == "classname" ? lower_case(key.value) : "";
            const bool is_ours = entity_class_named(lower) != nullptr || prop_of(lower, defs) ||
                                 stand_in_body(lower, defs.rules) || lower.starts_with(body_prefix);
            const bool is_exact = key.value == lower || prop_of(key.value, defs) ||
                                  (key.value.starts_with(body_prefix) &&
                                   defs.table<BodyDef>().find(key.value.substr(body_prefix.size())));
            if (is_ours && !is_exact) {
                warnings.push_back(
                    {map.path, key.line, fmt::format("{} is read as {}", in_quotes(key.value), in_quotes(lower))});
                key.value = lower;
            }
        }
    }
    return warnings;
}

void add_entity(LevelDraft& draft, const EntityKeys& keys) {
    const std::string_view name = keys.text("classname");
    if (name.empty()) {
        throw BadInput(keys.fault("classname", "this entity has no 'classname'"));
    }
    if (name.starts_with(body_prefix)) {
        check_keys(draft, keys, body_keys());
        add_body(draft, keys, def_named<BodyDef>(draft.defs, keys, "classname", name.substr(body_prefix.size())));
        return;
    }
    if (const DefId<BodyDef> body = stand_in_body(name, draft.defs.rules)) {
        if (!is_left_out_of_play(keys)) {
            add_body(draft, keys, body);
        }
        return;
    }
    if (const DefId<PropDef> prop = prop_of(name, draft.defs)) {
        check_keys(draft, keys, prop_keys());
        add_prop(draft, keys, prop);
        return;
    }
    const EntityClass* known = entity_class_named(name);
    if (known == nullptr) {
        check_foreign_class(draft, keys);
        add_foreign(draft, keys);
    } else if (!is_left_out_of_play(keys)) {
        check_keys(draft, keys, known->keys);
        known->add(draft, keys);
    }
}

} // namespace kheper
