#include "defs/body_def.hpp"

#include "defs/brain_def.hpp"
#include "defs/model_def.hpp"
#include "defs/sound_def.hpp"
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

} // namespace

void declare(Fields& fields, BodyDef& body) {
    fields.title(body.title);
    fields.number("health", body.health, {1, 100000, "health"}, "The body's full health.");
    fields.number("mass", body.mass, {1, 100000, "kg"},
                  "The body's mass. A push's impulse is divided by the mass, so a heavier body is thrown less.");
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
    fields.outside_play([&] {
        fields.link("model", body.model, Need::required, "The model that is drawn for the body.");
        fields.link("hands", body.hands, Need::optional,
                    "The model of the arms that the player sees in first person. With none, no arms are drawn.");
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
    declare(fields, body.moves);
}

} // namespace kheper
