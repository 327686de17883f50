#include "defs/gun_def.hpp"

#include "defs/model_def.hpp"

namespace kheper {
namespace {

void declare(Fields& f, GunDef::Trigger& trigger) {
    f.choice("mode", trigger.mode, "single automatic", "Whether each shot needs its own press.");
    f.duration("interval", trigger.interval, "Time from a shot, or a burst's last, to the next.");
    f.count("burst", trigger.burst, {1, 64, ""}, "Shots for each pull.");
    f.duration("burst_interval", trigger.burst_interval, "Time between the shots of a burst.");
}

void declare(Fields& f, GunDef::Pattern& pattern) {
    f.points("offsets", pattern.offsets, {-90, 90, "degrees"}, "One pellet each: right of and above the aim.");
    f.require(!pattern.offsets.empty(), "offsets", "needs at least one pellet");
    f.number("spread", pattern.spread, {0, 45, "degrees"}, "The most that a pellet strays at random.");
}

void declare(Fields& f, GunDef::Delivery& delivery) {
    f.choice("kind", delivery.kind, "ray projectile", "A ray arrives at once; a projectile flies.");
    f.number("range", delivery.range, {1, 65536, "units"}, "How far a pellet goes.");
    f.number("speed", delivery.speed, ranges::speed, "A projectile's speed.");
    f.require(delivery.kind == GunDef::Delivery::Kind::ray || delivery.speed >= 1, "speed",
              "must be at least 1 for a projectile");
    f.number("gravity", delivery.gravity, ranges::acceleration, "The pull on a projectile.");
    f.curve("falloff", delivery.falloff, {0, 65536, ""}, "Factor on the effects, by distance gone.");
}

void declare(Fields& f, GunDef::Ammo& ammo) {
    f.count("magazine", ammo.magazine, {1, 9999, ""}, "Shots between reloads.");
    f.count("reserve", ammo.reserve, {0, 9999, ""}, "Shots that a fresh body carries besides.");
    f.duration("reload", ammo.reload, "Time to reload.");
    f.duration("recharge", ammo.recharge, "Time for one shot to grow back in the reserve; 0 for never.");
}

} // namespace

void declare(Fields& fields, GunDef& gun) {
    fields.title(gun.title);
    fields.number("noise", gun.noise, ranges::distance, "How far off enemies hear it.");
    fields.group("trigger", "When it fires.", [&] { declare(fields, gun.trigger); });
    fields.group("pattern", "Where the pellets of one shot go.", [&] { declare(fields, gun.pattern); });
    fields.group("delivery", "How a pellet travels.", [&] { declare(fields, gun.delivery); });
    fields.list("effects", gun.effects, "What each pellet does to a body, in order.", [&](Effect& effect) {
        fields.choice("kind", effect.kind, "damage push", "What happens.", Need::required);
        fields.number("amount", effect.amount, {0, 1e6, ""}, "Health taken, or impulse in kg × units/s.");
    });
    fields.group("ammo", "What it spends.", [&] { declare(fields, gun.ammo); });
    fields.group("look", "No effect on play.", [&] {
        fields.link("model", gun.look.model, Need::required, "The gun, with its grip at the origin.");
        fields.number("kick", gun.look.kick, {0, 10, ""}, "How hard it jumps in the hand.");
    });
}

} // namespace kheper
