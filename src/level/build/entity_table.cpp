#include "level/build/entity_table.hpp"

#include "level/build/fixtures.hpp"
#include "level/build/machines.hpp"
#include "level/build/places.hpp"
#include "level/build/triggers.hpp"

namespace kheper {
namespace {

using Keys = std::vector<EntityKey>;
using KeyType = EntityKey::Type;

constexpr EntityKey own_name{"targetname", KeyType::name, "", "The name by which other entities target this one"};
constexpr EntityKey facing{"angle", KeyType::number, "0",
                           "The direction that the entity faces, in degrees: 0 is +X and 90 is +Y"};
constexpr EntityKey stroke_angle{
    "angle", KeyType::number, "0",
    "The direction of movement, in degrees: 0 is +X and 90 is +Y. Use -1 for up and -2 for down"};
constexpr EntityKey crush{"dmg", KeyType::number, "2", "The damage done to a body that blocks the movement"};
constexpr EntityKey reforming{"respawn", KeyType::number, "0",
                              "Seconds from being killed or broken until the entity comes back; 0 for never"};

constexpr EntityKey number_key(std::string_view name, std::string_view usual, std::string_view help) {
    return {name, KeyType::number, usual, help};
}

constexpr EntityKey link_key(std::string_view name, std::string_view help) {
    return {name, KeyType::link, "", help};
}

/// With the keys of an entity that can be signalled, and can fire.
Keys wired(Keys keys = {}) {
    keys.insert(keys.end(),
                {own_name,
                 link_key("target", "The name of the entities to signal when this one fires"),
                 link_key("killtarget", "The name of the entities to remove when this one fires"),
                 {"message", KeyType::text, "",
                  "Text shown when this entity fires, or when a locked door is touched. {jump} becomes the jump key"},
                 number_key("delay", "0", "Seconds from firing until the target, killtarget and message take effect")});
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
         "The level's fixed brushes, and its settings",
         {{"message", KeyType::text, "", "The level's title, as the player sees it"},
          {"mode", KeyType::def, usual_mode, "The mode that the level is played in", ModeDef::folder},
          {"sky", KeyType::def, "", "The level's sky, which sets the daylight and the weather", SkyDef::folder},
          number_key("sun_yaw", "205", "The direction of the sun, in degrees: 0 is +X and 90 is +Y"),
          number_key("sun_pitch", "24", "The height of the sun above the horizon, in degrees"),
          number_key("fog_height", "", "The height below which fog thickens; if empty, the level's lowest point"),
          number_key("bronze", "", "The time that wins the bronze medal, in seconds"),
          number_key("silver", "", "The time that wins the silver medal, in seconds"),
          number_key("gold", "", "The time that wins the gold medal, in seconds"),
          {"wave", KeyType::def, "", "The waves of a level in a mode of waves, in place of the mode's own",
           WaveDef::folder},
          {"plaster", KeyType::text, "",
           "The colour of the wall that a side-on level is painted on, such as #e8dcbc"}}},
        {"func_detail",
         brushes,
         add_to_world,
         "Solid brushes that act as part of the world",
         {},
         "func_group func_detail_wall func_detail_fence func_static"},
        {"func_detail_illusionary",
         brushes,
         add_illusion,
         "Brushes that are drawn but are not solid",
         {},
         "func_illusionary"},
        {"func_wall",
         brushes,
         add_plain_wall,
         "A solid wall, which is removed when an entity fires with this wall as its killtarget",
         {own_name}},
        {"func_window",
         brushes,
         add_window,
         "Glass that stops bodies and shots, but not sight or the hack",
         {{"warded", KeyType::flag, "0", "Whether the glass also stops the hack"}, own_name}},
        {"light",
         point,
         add_light,
         "A lamp that lights the surfaces around it",
         {number_key("light", "300", "Roughly how far the light reaches, in units"),
          {"_color", KeyType::colour, "1 1 1", "The colour of the light. Only the hue matters, not the brightness"}}},
    };
}

std::vector<EntityClass> machine_classes() {
    using enum EntityClass::Shape;
    return {
        {"func_door", brushes, add_door,
         "A door that opens, and fires, when a body comes near. With a name it waits for a signal, unless it is only a "
         "trigger_wave's lock",
         wired({stroke_angle,
                number_key("speed", "100", "The door's speed, in units a second"),
                number_key("wait", "3", "Seconds that the door stays open; -1 to stay open for good"),
                number_key("lip", "8", "How many units of the door stay in view when it is open"),
                number_key("health", "0", "Above 0, the door opens when shot, and not when a body comes near"),
                crush,
                {"spawnflags", KeyType::bits, "", "",
                 "1 Starts open;4 Not linked to doors that touch it;32 Toggles between open and shut"}})},
        {"func_door_secret", brushes, add_secret_door,
         "A secret door that opens when shot. With a name, it opens on a signal instead",
         wired({stroke_angle,
                number_key("speed", "100", "The door's speed, in units a second"),
                number_key("wait", "5", "Seconds that the door stays open"),
                {"spawnflags", KeyType::bits, "", "", "1 Stays open;16 Opens when shot, even if it has a name"}})},
        {"func_button", brushes, add_button,
         "A button that moves in and fires when the player touches it, or when it is shot",
         wired({stroke_angle, number_key("speed", "40", "The button's speed, in units a second"),
                number_key("wait", "1", "Seconds until the button comes back out; -1 to stay in for good"),
                number_key("lip", "4", "How many units of the button stay in view when it is pressed")})},
        {"func_plat",
         brushes,
         add_lift,
         "A lift that rises when a body steps on. Draw it at the top. With a name, it waits there until signalled",
         {number_key("height", "", "How many units the lift travels; if empty, its own height less 8"),
          number_key("speed", "150", "The lift's speed, in units a second"), own_name}},
        {"func_train",
         brushes,
         add_train,
         "A platform that follows a chain of path_corner entities. With a name, it waits for a signal to start",
         {link_key("target", "The name of the path_corner where the train starts"),
          number_key("speed", "100", "The train's speed, in units a second"), crush, own_name}},
        {"path_corner",
         point,
         add_nothing,
         "A point on a func_train's path. The train's corner with the least X, Y and Z goes here",
         {own_name, link_key("target", "The name of the next path_corner; if empty, the train stops here"),
          number_key("wait", "0", "Seconds that the train waits here; -1 to wait for a signal")}},
    };
}

std::vector<EntityClass> trigger_classes() {
    using enum EntityClass::Shape;
    constexpr EntityKey shot = number_key("health", "0", "Above 0, the trigger fires when shot, and not when touched");
    constexpr EntityKey no_touch{"spawnflags", KeyType::bits, "", "", "1 Does not fire when touched"};
    return {
        {"trigger_finish",
         brushes,
         add_finish,
         "Finishes the level when the player touches it, or when it is signalled",
         {own_name},
         "trigger_changelevel"},
        {"trigger_checkpoint",
         brushes,
         add_checkpoint,
         "A checkpoint, which records a split time and saves the game for the player to return to",
         {number_key("order", "0",
                     "The checkpoint's place in order, lowest first. Ties go by distance from the start")}},
        {"trigger_once", brushes, add_once,
         "A trigger that fires once, when the player first touches it or it is signalled", wired({shot, no_touch}),
         "trigger_secret"},
        {"trigger_multiple", brushes, add_multiple,
         "A trigger that fires whenever the player touches it or it is signalled",
         wired({number_key("wait", "0.2", "The least number of seconds between firings"), shot, no_touch})},
        {"trigger_relay", point, add_relay, "A relay, which fires whenever it is signalled", wired()},
        {"trigger_counter", point, add_counter, "A counter, which fires once after it has been signalled several times",
         wired({number_key("count", "2", "How many signals the counter needs before it fires")})},
        {"trigger_wave", brushes, add_wave,
         "Locks a room and sends waves of enemies when the player touches it. It fires when the last wave is cleared",
         wired({{"wave", KeyType::def, "", "The waves of enemies to send", WaveDef::folder},
                link_key("spawners", "The name shared by the info_spawner entities where the enemies appear"),
                link_key("lock", "The name of the doors that stay locked until the last wave is cleared")})},
        {"trigger_boost",
         brushes,
         add_boost,
         "A boost, which speeds up a body in the direction that it is already moving",
         {number_key("speed", "400", "The speed that the boost adds, in units a second")}},
        {"trigger_hurt",
         brushes,
         add_hurt,
         "Hurts any body inside it, once a second under the usual rules",
         {number_key("dmg", "5", "The damage done each time the trigger hurts a body"),
          own_name,
          {"spawnflags", KeyType::bits, "", "", "1 Starts off, until signalled;2 Each signal turns it off or on"}}},
        {"trigger_push",
         brushes,
         add_push,
         "A jump pad, which throws any body that touches it",
         {link_key("target", "The name of the point to throw a body to; if empty, angle and speed set the throw"),
          stroke_angle,
          number_key("speed", "1000", "With no target, a body is thrown at ten times this many units a second"),
          {"spawnflags", KeyType::bits, "", "", "1 Works only once"}}},
        {"trigger_teleport",
         brushes,
         add_teleport,
         "Teleports a body to the target. With a name and no keep_speed, it works only just after a signal",
         {link_key("target", "The name of the entity that a body is sent to"),
          number_key("speed", "300",
                     "A body's speed on arriving, in units a second, in the direction that the destination faces"),
          {"keep_speed", KeyType::flag, "0",
           "Whether a body keeps its own speed through the teleporter, in place of the speed key"},
          own_name}},
        {"func_hazard",
         brushes,
         add_hazard,
         "Solid thorns, which throw back any body that touches them",
         {number_key("distance", "128", "How many units a body is thrown back")}},
        {"func_bumper",
         brushes,
         add_bumper,
         "A solid bumper, which bounces a body straight out from the face that it hits",
         {number_key("factor", "1.2", "The multiplier on a body's speed as it bounces off")}},
    };
}

std::vector<EntityClass> place_classes() {
    using enum EntityClass::Shape;
    return {
        {"info_player_start",
         body,
         add_nothing,
         "The place where the player starts",
         {facing,
          {"body", KeyType::def, "", "The body that the player starts in; if empty, the mode's usual body",
           BodyDef::folder}}},
        {"info_spawner",
         body,
         add_nothing,
         "A place where the enemies of a wave appear",
         {own_name,
          facing,
          {"body", KeyType::def, "", "The only kind of body that appears here. That kind then uses no other spawner",
           BodyDef::folder}}},
        {"info_vantage", body, add_vantage, "A place that a blink goes to when aimed at it"},
        {"info_waypoint",
         point,
         add_nothing,
         "A point on a patrol. Flying enemies also find their way by these points",
         {own_name, link_key("target", "The name of the next info_waypoint on the patrol")}},
        {"info_route",
         body,
         add_nothing,
         "One step of a route through the level. The tester follows the steps, and the solver takes hints from them",
         {{"act", KeyType::choice, "run", "The move or action that the tester uses for this step", "",
           enum_names<RouteStep::Act>},
          {"routes", KeyType::text, "",
           "The names of the routes that include this step, with spaces between; if empty, every route"},
          {"body", KeyType::def, "", "The kind of body that a hack step takes; if empty, any kind", BodyDef::folder},
          number_key("radius", "800", "How many units from this point a fight or hack step looks for enemies"),
          own_name,
          link_key("target", "The name of the next step; if empty, the next info_route in the map file")}},
        {"info_cannon",
         point,
         add_cannon,
         "A cannon, which fires any body that touches it straight at its target",
         {link_key("target", "The name of the point that the cannon aims at"),
          number_key("speed", "1200", "The speed of a fired body, in units a second")}},
        {"info_teleport_destination",
         body,
         add_nothing,
         "The place that a teleporter, a jump pad or a cannon sends a body to",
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
    static const Keys keys = wired(
        {facing,
         {"brain", KeyType::def, "", "The brain to use in place of the body's own; none makes a dummy that stands idle",
          BrainDef::folder},
         link_key("patrol", "The name of the first info_waypoint on the body's patrol"),
         {"hacker", KeyType::flag, "0", "Whether the body's brain can hack, and so move on into other bodies"},
         number_key("warded", "", "0 lifts the body's ward and 1 gives it one. Left out, the kind of body decides"),
         reforming});
    return keys;
}

std::span<const EntityKey> prop_keys() {
    static const Keys keys = wired({facing, reforming});
    return keys;
}

} // namespace kheper
