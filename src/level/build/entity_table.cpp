#include "level/build/entity_table.hpp"

#include "level/build/fixtures.hpp"
#include "level/build/machines.hpp"
#include "level/build/places.hpp"
#include "level/build/triggers.hpp"

namespace kheper {
namespace {

using Keys = std::vector<EntityKey>;
using KeyType = EntityKey::Type;

constexpr EntityKey own_name{"targetname", KeyType::name, "", "Its name, for others to target"};
constexpr EntityKey facing{"angle", KeyType::number, "0", "Its yaw: 0 is +X and 90 is +Y"};
constexpr EntityKey stroke_angle{"angle", KeyType::number, "0", "Which way: a yaw, or -1 for up and -2 for down"};
constexpr EntityKey crush{"dmg", KeyType::number, "2", "Harm to a body in its way"};
constexpr EntityKey reforming{"respawn", KeyType::number, "0", "Seconds until it re-forms; 0 for never"};

constexpr EntityKey number_key(std::string_view name, std::string_view usual, std::string_view help) {
    return {name, KeyType::number, usual, help};
}

constexpr EntityKey link_key(std::string_view name, std::string_view help) {
    return {name, KeyType::link, "", help};
}

/// With the keys of an entity that can be signalled, and can fire.
Keys wired(Keys keys = {}) {
    keys.insert(keys.end(), {own_name,
                             link_key("target", "Signalled when this fires"),
                             link_key("killtarget", "Removed when this fires"),
                             {"message", KeyType::text, "", "Shown when this fires; {jump} becomes the player's key"},
                             number_key("delay", "0", "Seconds before all that")});
    return keys;
}

/// For one that means something only to another that names it, or to a pass of its own.
void add_nothing(LevelDraft& /*draft*/, const EntityKeys& /*keys*/) {}

std::vector<EntityClass> scenery_classes() {
    using enum EntityClass::Shape;
    return {
        {"worldspawn",
         brushes,
         add_to_world,
         "The level itself",
         {{"message", KeyType::text, "", "Its title"},
          {"mode", KeyType::def, usual_mode, "The mode that the level is played in", ModeDef::folder},
          {"sky", KeyType::def, "", "Its hour and weather", SkyDef::folder},
          number_key("sun_yaw", "205", "Where the sun stands"),
          number_key("sun_pitch", "24", "How high it stands"),
          number_key("fog_height", "", "Fog is thick below this"),
          number_key("bronze", "", "Seconds"),
          number_key("silver", "", "Seconds"),
          number_key("gold", "", "Seconds"),
          {"wave", KeyType::def, "", "The waves of Endless or Circuit", WaveDef::folder},
          {"plaster", KeyType::text, "", "What a frieze is painted on, as in #e8dcbc"}}},
        {"func_detail",
         brushes,
         add_to_world,
         "Solid",
         {},
         "func_group func_detail_wall func_detail_fence func_static"},
        {"func_detail_illusionary", brushes, add_illusion, "Drawn, and not solid", {}, "func_illusionary"},
        {"func_wall", brushes, add_plain_wall, "Solid, until something has it as a killtarget", {own_name}},
        {"func_window",
         brushes,
         add_window,
         "Glass: stops bodies and shots, but not sight or the hack",
         {{"warded", KeyType::flag, "0", "Whether it stops the hack too"}, own_name}},
        {"light",
         point,
         add_light,
         "A lamp",
         {number_key("light", "300", "Its reach"), {"_color", KeyType::colour, "1 1 1", "Its hue"}}},
    };
}

std::vector<EntityClass> machine_classes() {
    using enum EntityClass::Shape;
    return {
        {"func_door", brushes, add_door, "Opens for whoever comes near; with a name, only for a signal",
         wired({stroke_angle,
                number_key("speed", "100", "Units a second"),
                number_key("wait", "3", "Seconds until it shuts; -1 for never"),
                number_key("lip", "8", "How much stays in view"),
                number_key("health", "0", "With any, it opens to a shot"),
                crush,
                {"spawnflags", KeyType::bits, "", "", "1 Starts open;4 Moves alone;32 Toggles"}})},
        {"func_door_secret", brushes, add_secret_door, "Opens to a shot or a signal",
         wired({stroke_angle,
                number_key("speed", "100", "Units a second"),
                number_key("wait", "5", "Seconds until it shuts"),
                {"spawnflags", KeyType::bits, "", "", "1 Stays open;16 Opens to a shot, even with a name"}})},
        {"func_button", brushes, add_button, "Fires when touched or shot",
         wired({stroke_angle, number_key("speed", "40", "Units a second"),
                number_key("wait", "1", "Seconds until it comes out; -1 for never"),
                number_key("lip", "4", "How much stays in view")})},
        {"func_plat",
         brushes,
         add_lift,
         "A lift. Draw it at the top",
         {number_key("height", "", "How far below it waits"), number_key("speed", "150", "Units a second"), own_name}},
        {"func_train",
         brushes,
         add_train,
         "Follows a chain of path_corner; with a name, after a signal",
         {link_key("target", "The first corner"), number_key("speed", "100", "Units a second"), crush, own_name}},
        {"path_corner",
         point,
         add_nothing,
         "Where a train's lowest corner goes",
         {own_name, link_key("target", "The next"), number_key("wait", "0", "Seconds that it stops here")}},
    };
}

std::vector<EntityClass> trigger_classes() {
    using enum EntityClass::Shape;
    constexpr EntityKey shot = number_key("health", "0", "With any, it fires when shot");
    constexpr EntityKey no_touch{"spawnflags", KeyType::bits, "", "", "1 Only by a signal"};
    return {
        {"trigger_finish", brushes, add_finish, "Ends the level", {own_name}, "trigger_changelevel"},
        {"trigger_checkpoint",
         brushes,
         add_checkpoint,
         "Takes a split, and saves the world",
         {number_key("order", "0", "Among checkpoints; else by distance from the start")}},
        {"trigger_once", brushes, add_once, "Fires the first time that the player touches it", wired({shot, no_touch}),
         "trigger_secret"},
        {"trigger_multiple", brushes, add_multiple, "Fires whenever the player touches it",
         wired({number_key("wait", "0.2", "Seconds between firings"), shot, no_touch})},
        {"trigger_relay", point, add_relay, "Passes a signal on", wired()},
        {"trigger_counter", point, add_counter, "Fires after several signals",
         wired({number_key("count", "2", "How many")})},
        {"trigger_wave", brushes, add_wave, "Locks a room and sends waves. It fires when they are dead",
         wired({{"wave", KeyType::def, "", "What comes", WaveDef::folder},
                link_key("spawners", "The name of each info_spawner"),
                link_key("lock", "The name of the doors")})},
        {"trigger_boost", brushes, add_boost, "Speeds a body along its travel", {number_key("speed", "400", "Added")}},
        {"trigger_hurt",
         brushes,
         add_hurt,
         "Hurts once a second",
         {number_key("dmg", "5", "How much"),
          own_name,
          {"spawnflags", KeyType::bits, "", "", "1 Off until a signal;2 A signal turns it off or on"}}},
        {"trigger_push",
         brushes,
         add_push,
         "A jump pad",
         {link_key("target", "A point to throw a body to"),
          stroke_angle,
          number_key("speed", "1000", "With no target, a tenth of its speed"),
          {"spawnflags", KeyType::bits, "", "", "1 Once"}}},
        {"trigger_teleport",
         brushes,
         add_teleport,
         "Sends a body to its target",
         {link_key("target", "Where to"),
          number_key("speed", "300", "On arriving"),
          {"keep_speed", KeyType::flag, "0", "Whether it keeps its own instead"},
          own_name}},
        {"func_hazard",
         brushes,
         add_hazard,
         "Thorns, which throw a body back",
         {number_key("distance", "128", "How far")}},
        {"func_bumper",
         brushes,
         add_bumper,
         "Throws a body off its face",
         {number_key("factor", "1.2", "On its speed")}},
    };
}

std::vector<EntityClass> place_classes() {
    using enum EntityClass::Shape;
    return {
        {"info_player_start",
         body,
         add_nothing,
         "Where the player starts",
         {facing, {"body", KeyType::def, "", "In place of the mode's", BodyDef::folder}}},
        {"info_spawner", body, add_nothing, "Where a wave's bodies appear", {own_name, facing}},
        {"info_vantage", body, add_vantage, "A place to blink to"},
        {"info_waypoint",
         point,
         add_nothing,
         "For patrols and flyers",
         {own_name, link_key("target", "The next of a round")}},
        {"info_route",
         body,
         add_nothing,
         "A step for the tester, and a hint to the solver",
         {{"act", KeyType::choice, "run", "How it is done", "", enum_names<RouteStep::Act>},
          {"routes", KeyType::text, "", "Those that it is on; else all"},
          {"body", KeyType::def, "", "What a hack takes", BodyDef::folder},
          number_key("radius", "800", "Of a fight or a hack"),
          own_name,
          link_key("target", "The next step; else the next in the map")}},
        {"info_cannon",
         point,
         add_cannon,
         "Fires a body at its target",
         {link_key("target", "A point to aim at"), number_key("speed", "1200", "Units a second")}},
        {"info_teleport_destination",
         body,
         add_nothing,
         "Where a teleport, a jump pad or a cannon leads",
         {own_name, facing},
         "misc_teleporter_dest target_position info_notnull info_null"},
    };
}

} // namespace

std::span<const EntityClass> entity_classes() {
    static const std::vector<EntityClass> all = [] {
        std::vector<EntityClass> classes;
        for (const auto group : {scenery_classes, machine_classes, trigger_classes, place_classes}) {
            std::ranges::copy(group(), std::back_inserter(classes));
        }
        return classes;
    }();
    return all;
}

const EntityClass* entity_class_named(std::string_view name) {
    static const std::map<std::string_view, const EntityClass*> by_name = [] {
        std::map<std::string_view, const EntityClass*> index;
        for (const EntityClass& each : entity_classes()) {
            index[each.name] = &each;
            for (const std::string_view alias : split(each.aliases)) {
                index[alias] = &each;
            }
        }
        return index;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : found->second;
}

std::span<const EntityKey> body_keys() {
    static const Keys keys =
        wired({facing,
               {"brain", KeyType::def, "", "In place of its own; none makes a dummy", BrainDef::folder},
               link_key("patrol", "The first waypoint of its round"),
               {"hacker", KeyType::flag, "0",
                "Whether its brain can hack, and so move on into other bodies, as a boss's may"},
               reforming});
    return keys;
}

std::span<const EntityKey> prop_keys() {
    static const Keys keys = wired({facing, reforming});
    return keys;
}

} // namespace kheper
