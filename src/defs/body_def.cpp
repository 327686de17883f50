#include "defs/body_def.hpp"

#include "defs/brain_def.hpp"
#include "defs/model_def.hpp"
#include "defs/sound_def.hpp"
#include "defs/weapon_def.hpp"

namespace kheper {
namespace {

void declare(Fields& f, BodyDef::Sounds& sounds) {
    f.link("warning", sounds.warning, Need::optional, "As its brain winds up to attack.");
    f.link("pain", sounds.pain, Need::optional, "When it is hurt, unless it is the player's.");
    f.link("death", sounds.death, Need::optional, "When it is killed.");
    f.link("step", sounds.step, Need::optional, "A footfall, or a wingbeat in flight.");
    f.duration("step_interval", sounds.step_interval, "Time between those.");
    f.require(sounds.step_interval > 0, "step_interval", "must be at least a tick");
}

} // namespace

void declare(Fields& fields, BodyDef& body) {
    fields.title(body.title);
    fields.number("health", body.health, {1, 100000, "health"}, "Health when whole.");
    fields.number("mass", body.mass, {1, 100000, "kg"}, "Pushes are divided by it.");
    fields.flag("crumbles", body.crumbles, "Whether it falls to dust when left, rather than turning on the player.");
    fields.link("gun", body.gun, Need::optional, "Its gun. With none, `fire` swings its melee.");
    fields.link("gun2", body.gun2, Need::optional, "A second gun, for `swap`.");
    fields.require(body.gun || !body.gun2, "gun2", "needs a 'gun' to be swapped with");
    fields.link("melee", body.melee, Need::optional, "Its melee.");
    fields.link("ability", body.ability, Need::optional, "Its ability.");
    fields.link("ability2", body.ability2, Need::optional, "A second ability.");
    fields.link("brain", body.brain, Need::optional, "What commands it when the player does not.");
    fields.outside_play([&] {
        fields.link("model", body.model, Need::required, "How it looks.");
        fields.link("hands", body.hands, Need::optional, "Its arms, as the player sees them around the gun.");
        fields.group("sounds", "How it sounds.", [&] { declare(fields, body.sounds); });
    });
    fields.group("neck", "How far its head, and so its weapons, can point from its body.", [&] {
        fields.number("turn", body.neck.turn, {0, 180, "degrees"},
                      "To either side. At 180 the body turns with the head.");
        fields.number("tilt", body.neck.tilt, {0, 90, "degrees"}, "Up or down.");
        fields.number("body_turn", body.neck.body_turn, {0, 3600, "degrees/s"},
                      "How fast the body comes round after it.");
    });
    declare(fields, body.moves);
}

} // namespace kheper
