#include "defs/body_def.hpp"

#include "defs/brain_def.hpp"
#include "defs/model_def.hpp"
#include "defs/sound_def.hpp"
#include "defs/visual_def.hpp"
#include "defs/weapon_def.hpp"

namespace kheper {
namespace {

void declare(Fields& f, BodyDef::Sounds& sounds) {
    f.link("warning", sounds.warning, Need::optional,
           "The sound played when the body's brain starts to wind up for an attack.");
    f.link("pain", sounds.pain, Need::optional,
           "The sound played when the body is hurt. The player's body does not play it.");
    f.link("death", sounds.death, Need::optional, "The sound played when the body is killed.");
    f.link("step", sounds.step, Need::optional, "The sound of a footstep, or of a wingbeat in flight.");
    f.duration("step_interval", sounds.step_interval, "The time between footstep or wingbeat sounds.");
    f.require(sounds.step_interval > 0, "step_interval", "must be at least a tick");
}

void declare(Fields& f, BodyDef::Husk& husk) {
    f.number(
        "impact_harm", husk.impact_harm, {0, 10, "health per unit/s"},
        "The damage to what the husk hits, for each unit/s of impact speed above the rules' `husk.harmless_speed`.");
    f.number("bursts_below", husk.bursts_below, ranges::share,
             "The husk bursts if it has no more than this share of its full health. With 1 it always bursts.");
    f.duration("fuse", husk.fuse, "The time from leaving the body until it bursts. Killing it bursts it at once.");
    f.effects("effects", husk.effects, "The effects that happen where the husk bursts. They count as the player's.");
}

void declare_hacking(Fields& f, BodyDef& body) {
    f.flag("hackable", body.is_hackable, "Whether the body can ever be hacked or charmed.");
    f.flag("warded", body.is_warded, "Whether the body has a ward, which stops the hack until the body is staggered.");
    f.number("poise", body.poise, ranges::share,
             "The share of its full health that the body must lose in quick succession to be staggered. With 0, only a "
             "parry or a pound staggers it.");
    f.number("hack_cooldown", body.hack_cooldown, {0, 10, ""},
             "The multiplier on the hack's cooldown after the player arrives in this body.");
    f.group("husk", "What the body does when the player leaves it.", [&] { declare(f, body.husk); });
}

void declare_anatomy(Fields& f, BodyDef& body) {
    constexpr Range offset{-2048, 2048, "units"};
    constexpr std::size_t most_parts = 32;
    body.hit_reach = body.moves.size.width / 2;
    body.has_outer_volumes = false;
    f.list(
        "hit_volumes", body.hit_volumes, "Boxes on the body that change the damage of a shot through them.",
        [&](BodyDef::HitVolume& volume) {
            f.vector("at", volume.at, offset,
                     "The centre of the box: how far ahead of the body's feet, to its left and above them.");
            f.vector("size", volume.size, {1, 2048, "units"},
                     "The size of the box, which stays square to the map as the body turns.");
            f.number(
                "damage", volume.damage, {0, 100, ""},
                "The multiplier on a direct hit's damage. Above 1 the box is a weak point, and below 1 it is armour.");
            f.flag("sticks_out", volume.sticks_out,
                   "Whether a shot can hit this box where it lies outside the body's collision box.");
            const double reach = length(flat(volume.at)) + std::max(volume.size.x, volume.size.y) / 2;
            body.hit_reach = std::max(body.hit_reach, volume.sticks_out ? reach * body.scale : 0);
            body.has_outer_volumes = body.has_outer_volumes || volume.sticks_out;
        });
    f.require(body.hit_volumes.size() <= most_parts, "hit_volumes", "can have at most 32 boxes");
    f.flag("box_is_hit", body.is_box_hit,
           "Whether shots hit the body's whole collision box. Otherwise they hit only those `hit_volumes` that stick "
           "out.");
    f.require(body.is_box_hit || body.has_outer_volumes, "box_is_hit",
              "can be false only with a hit volume that has 'sticks_out'");
    f.list("mounts", body.mounts, "Other bodies that ride on this one. Each fights, dies and can be hacked by itself.",
           [&](BodyDef::Mount& mount) {
               f.link("body", mount.body, Need::required, "The kind of body that rides here.");
               f.vector("at", mount.at, offset,
                        "Where the rider's feet are: how far ahead of the carrier's feet, to its left and above them.");
           });
    f.require(body.mounts.size() <= most_parts, "mounts", "can have at most 32 bodies");
}

} // namespace

void declare(Fields& fields, BodyDef& body) {
    fields.title(body.title);
    fields.number("health", body.health, {1, 100000, "health"}, "The body's full health.");
    fields.number("mass", body.mass, {1, 100000, "kg"},
                  "The body's mass. A push's impulse is divided by the mass, so a heavier body is thrown less.");
    fields.number(
        "scale", body.scale, {0.25, 32, ""},
        "The multiplier on the size of the body's box, model and hit volumes, and on the places of its mounts.");
    fields.flag("crumbles", body.crumbles,
                "Whether the body crumbles to dust when the player leaves it. Otherwise it turns on the player.");
    fields.link("gun", body.gun, Need::optional,
                "The gun that the body carries. With none, the `fire` button uses the melee attack.");
    fields.link("gun2", body.gun2, Need::optional, "A second gun, which the `swap` button changes to.");
    fields.require(body.gun || !body.gun2, "gun2", "needs a 'gun' to be swapped with");
    fields.link("melee", body.melee, Need::optional, "The attack that the `melee` button uses.");
    fields.link("ability", body.ability, Need::optional, "The ability that the `ability` button uses.");
    fields.link("ability2", body.ability2, Need::optional, "The ability that the `ability2` button uses.");
    fields.link("brain", body.brain, Need::optional,
                "The brain that controls the body when the player does not. With none, the body stands idle.");
    declare_hacking(fields, body);
    fields.outside_play([&] {
        fields.flag("health_bar", body.has_health_bar,
                    "Whether the HUD shows the body's title and health while it fights the player, as for a boss.");
        fields.link("model", body.model, Need::required, "The model that is drawn for the body.");
        fields.link("hands", body.hands, Need::optional,
                    "The model of the arms that the player sees in first person. With none, no arms are drawn.");
        fields.link("death_visual", body.death_visual, Need::optional,
                    "The visual that is shown when the body is killed. With none, the rules' `visuals.death` is used.");
        fields.group("sounds", "The sounds that the body makes.", [&] { declare(fields, body.sounds); });
    });
    fields.group("neck", "How far the head can turn from the way the body faces. Weapons fire where the head points.",
                 [&] {
                     fields.number(
                         "turn", body.neck.turn, {0, 180, "degrees"},
                         "How far the head can turn to either side. At 180 the whole body turns with the aim at once.");
                     fields.number("tilt", body.neck.tilt, {0, 90, "degrees"}, "How far the head can tilt up or down.");
                     fields.number("body_turn", body.neck.body_turn, {0, 3600, "degrees/s"},
                                   "How fast the body turns to face the aim. Not used when `turn` is 180.");
                 });
    declare(fields, body.moves, body.scale);
    declare_anatomy(fields, body);
}

} // namespace kheper
