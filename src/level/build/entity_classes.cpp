#include "level/build/entity_classes.hpp"

#include "level/build/brushes.hpp"
#include "level/build/machines.hpp"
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
    return classname.starts_with(prop_prefix) ? defs.shelf<PropDef>().find(classname.substr(prop_prefix.size()))
                                              : DefId<PropDef>{};
}

void add_prop(LevelDraft& draft, const EntityKeys& keys, DefId<PropDef> prop) {
    if (draft.level.props.size() == most_props) {
        throw BadInput(keys.fault("classname", fmt::format("more than {} props", most_props)));
    }
    const Place place{keys.origin() - up * draft.defs[prop].height / 2.0, keys.yaw()};
    draft.level.props.push_back({prop, place, draft.wiring_of(keys), respawn_of(keys)});
}

void add_to_world(LevelDraft& draft, const EntityKeys& keys) {
    add_brushes(draft, keys.entity(), draft.world);
}

void add_illusion(LevelDraft& draft, const EntityKeys& keys) {
    add_brushes(draft, keys.entity(), draft.world, {.contents = contents::air, .material = {}});
}

void add_window(LevelDraft& draft, const EntityKeys& keys) {
    const bool warded = keys.flag("warded");
    const RulesDef::Materials& materials = draft.defs.rules.materials;
    add_wall(draft, keys,
             {.contents = warded ? contents::fence | contents::stops_hack : contents::fence,
              .material = warded ? materials.warded_window : materials.window});
}

void add_light(LevelDraft& draft, const EntityKeys& keys) {
    constexpr double quake_default = 300;
    Light light{.position = keys.origin(), .reach = quake_default};
    // Half-Life's form is a colour and then the brightness.
    if (const std::vector<double> strength = keys.numbers("light"); !strength.empty()) {
        light.reach = strength.back();
    }
    if (const std::vector<double> tint = keys.numbers("_color"); tint.size() >= 3) {
        // Editors write 0 to 1 or 0 to 255; only the hue matters.
        light.colour = glm::max(Colour{tint[0], tint[1], tint[2]}, 0.0) / std::max({tint[0], tint[1], tint[2], 1e-3});
    }
    if (light.reach > 0) {
        // Quake's `wait` quickens the falloff, and its `delay` picks a law with a long tail, as Quake 3's always has.
        const double tail = keys.numbers("delay").empty() || keys.numbers("delay").front() == 0 ? 1 : 1.5;
        const double haste = keys.numbers("wait").empty() ? 1 : std::clamp(keys.numbers("wait").front(), 0.4, 3.0);
        light.reach = std::min(std::max(light.reach, 12 * std::sqrt(light.reach)) * tail / haste, 1200.0);
        draft.level.lights.push_back(light);
    }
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
    draft.level.spawns.push_back(spawn);
}

/// For a point that means something only to the entity that targets it.
void add_nothing(LevelDraft& /*draft*/, const EntityKeys& /*keys*/) {}

struct EntityClasses {
    std::string_view names;
    void (*add)(LevelDraft&, const EntityKeys&);
};

constexpr auto entity_classes = std::to_array<EntityClasses>({
    {"worldspawn func_group func_detail func_detail_wall func_detail_fence", add_to_world},
    {"func_illusionary func_detail_illusionary", add_illusion},
    {"func_wall", [](LevelDraft& draft, const EntityKeys& keys) { add_wall(draft, keys, {}); }},
    {"func_window", add_window},
    {"func_door", add_door},
    {"func_door_secret", add_secret_door},
    {"func_button", add_button},
    {"func_plat", add_lift},
    {"func_train", add_train},
    {"trigger_finish trigger_changelevel", add_finish},
    {"trigger_checkpoint", add_checkpoint},
    {"trigger_boost", add_boost},
    {"trigger_once trigger_secret", add_once},
    {"trigger_multiple", add_multiple},
    {"trigger_relay", add_relay},
    {"trigger_counter", add_counter},
    {"trigger_wave", add_wave},
    {"info_vantage", add_vantage},
    {"info_waypoint info_spawner info_route", add_nothing},
    {"trigger_hurt", add_hurt},
    {"trigger_push", add_push},
    {"trigger_teleport", add_teleport},
    {"func_hazard", add_hazard},
    {"func_bumper", add_bumper},
    {"info_cannon", add_cannon},
    {"path_corner info_teleport_destination misc_teleporter_dest target_position info_notnull info_null", add_nothing},
});

void add_foreign(LevelDraft& draft, const EntityKeys& keys) {
    const std::string_view name = keys.text("classname");
    if (name == "light" || name.starts_with("light_")) {
        add_light(draft, keys);
    } else if (name.starts_with("func_") && name != "func_ladder" && !keys.entity().brushes.empty()) {
        add_to_world(draft, keys); // It cannot work as in its own game, but it can still be stood on.
    } else if (!is_start(name)) {
        draft.foreign_classes.emplace(name);
    }
}

/// A name that is one slip from one of ours is more likely a mistake than another game's.
void warn_of_slips(LevelDraft& draft, const EntityKeys& keys) {
    static const std::vector<std::string_view> our_keys =
        split("classname origin angle angles target targetname killtarget message delay wait speed count health height "
              "patrol spawners spawnflags brain body respawn warded keep_speed light mode sun_yaw sun_pitch fog_height "
              "distance factor plaster bronze silver");
    std::vector<std::string_view> our_classes{"info_player_start", "light"};
    for (const EntityClasses& classes : entity_classes) {
        std::ranges::copy(split(classes.names), std::back_inserter(our_classes));
    }
    const auto check = [&](std::string_view key, std::string_view written, std::span<const std::string_view> ours) {
        if (const std::optional<std::string_view> meant = meant_by(written, ours)) {
            draft.warn(keys, key, fmt::format("{} means nothing; is it '{}'?", in_quotes(written), *meant));
        }
    };
    check("classname", keys.text("classname"), our_classes);
    for (const MapKey& key : keys.entity().keys) {
        check(key.name, key.name, our_keys);
    }
}

/// Quake marks what belongs only to deathmatch, or to another difficulty.
bool is_left_out_of_play(const EntityKeys& keys) {
    constexpr unsigned not_on_normal_skill = 512;
    return keys.text("classname") != "worldspawn" && keys.spawnflag(not_on_normal_skill);
}

} // namespace

void add_entity(LevelDraft& draft, const EntityKeys& keys) {
    const std::string_view name = keys.text("classname");
    if (name.empty()) {
        throw BadInput(keys.fault("classname", "this entity has no 'classname'"));
    }
    warn_of_slips(draft, keys);
    if (name.starts_with(body_prefix)) {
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
        add_prop(draft, keys, prop);
        return;
    }
    const auto* known = std::ranges::find_if(entity_classes, [&](const EntityClasses& classes) {
        return std::ranges::count(split(classes.names), name) > 0;
    });
    if (known == entity_classes.end()) {
        add_foreign(draft, keys);
    } else if (!is_left_out_of_play(keys)) {
        known->add(draft, keys);
    }
}

} // namespace kheper
