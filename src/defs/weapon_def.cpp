#include "defs/weapon_def.hpp"

#include "core/angles.hpp"
#include "defs/model_def.hpp"
#include "defs/sound_def.hpp"

namespace kheper {
namespace {

constexpr std::size_t most_pellets = 256;
constexpr std::size_t most_effects_a_shot = 1024;

void declare(Fields& f, WeaponDef::Trigger& trigger) {
    f.choice("mode", trigger.mode, "It fires on a press, while held, or on release.");
    f.duration("wind_up", trigger.wind_up, "Time from the pull to the shot.");
    f.duration("interval", trigger.interval, "Time from a shot, or a burst's last, to the next pull: the cooldown.");
    f.count("burst", trigger.burst, {1, 64, ""}, "Shots for each pull.");
    f.duration("burst_interval", trigger.burst_interval, "Time between the shots of a burst.");
    f.duration("charge", trigger.charge,
               "When `charged`, how long it is held to fire every pellet, not just the first.");
    f.number("uncharged", trigger.uncharged, ranges::share,
             "When `charged`, the share of its effects that a mere tap has.");
    f.number("recoil", trigger.recoil, {0, 30, "degrees"}, "How far each shot lifts the aim, which then settles.");
    f.number("lunge", trigger.lunge, ranges::speed,
             "Speed toward a foe that this can bring within range during the wind-up.");
    f.flag("must_hit", trigger.must_hit, "Whether a ray or arc that hits nothing costs no cooldown.");
}

double slope_of(double degrees) {
    return sin_degrees(degrees) / cos_degrees(degrees);
}

void declare(Fields& f, WeaponDef::Pattern& pattern) {
    f.points("offsets", pattern.offsets, {-80, 80, "degrees"}, "One pellet each: right of and above the aim.");
    f.count("rows", pattern.rows, {1, 16, ""}, "Repeats the offsets in a grid, centred on the aim.");
    f.count("columns", pattern.columns, {1, 16, ""}, "Of that grid.");
    f.number("spacing", pattern.spacing, {0, 45, "degrees"}, "Of that grid, at its centre. It lands evenly on a wall.");
    f.number("spread", pattern.spread, {0, 45, "degrees"}, "The most that a pellet strays at random.");
    pattern.pellets.clear();
    for (int cell = 0; cell < pattern.rows * pattern.columns && pattern.pellets.size() <= most_pellets; ++cell) {
        const Vec2 place =
            Vec2{cell % pattern.columns, cell / pattern.columns} - Vec2{pattern.columns - 1, pattern.rows - 1} / 2.0;
        for (const Vec2& offset : pattern.offsets) {
            pattern.pellets.push_back(place * slope_of(pattern.spacing) + Vec2{slope_of(offset.x), slope_of(offset.y)});
        }
    }
    f.require(!pattern.pellets.empty() && pattern.pellets.size() <= most_pellets, "offsets",
              "must come to between 1 and 256 pellets, with the rows and columns");
}

void declare_flight(Fields& f, WeaponDef::Delivery& delivery) {
    f.number("speed", delivery.speed, {0, 1e6, "units/s"}, "A projectile's speed.");
    f.number("gravity", delivery.gravity, ranges::acceleration, "The pull on it.");
    f.number("inherit", delivery.inherit, ranges::share, "Share of its thrower's velocity that it takes along.");
    f.number("radius", delivery.radius, {0, 128, "units"}, "How near a body or prop it must pass to hit.");
    f.choice("contact", delivery.contact, "What it does on touching. A bouncer bursts on bodies.");
    f.count("bounces", delivery.bounces, {0, 1000, ""},
            "A bouncer bursts on the surface after this many; 0 for no limit.");
    f.number("springiness", delivery.springiness, ranges::share, "Share of its speed that a bounce keeps.");
    f.duration("fuse", delivery.fuse, "It bursts by itself after this long; 0 for never.");
    f.number("homing", delivery.homing, {0, 3600, "degrees/s"},
             "How fast it turns after the foe that was nearest the aim.");
    f.number("merge_gain", delivery.merge_gain, {0, 4, ""},
             "Two that touch become one, this many times as strong as both; 0 for never.");
    f.number("volatile_radius", delivery.volatile_radius, {0, 128, "units"},
             "A shot that passes this near sets it off, and so do blasts; 0 for neither.");
}

void declare(Fields& f, WeaponDef::Delivery& delivery) {
    using Kind = WeaponDef::Delivery::Kind;
    f.choice("kind", delivery.kind,
             "A ray arrives at once, a projectile flies, a beam is a ray that lasts and follows the aim, an arc hits "
             "all that is near and ahead, and `self` acts on the user.");
    f.number("range", delivery.range, {0, 65536, "units"}, "How far it goes.");
    f.require(delivery.kind == Kind::self || delivery.range >= 1, "range", "must be at least 1");
    f.curve("falloff", delivery.falloff, {0, 65536, ""}, "Factor on the effects, by distance gone.");
    f.count("pierce", delivery.pierce, {0, 16, ""}, "How many bodies or props it goes through before one stops it.");
    declare_flight(f, delivery);
    f.require(delivery.kind != Kind::projectile || delivery.speed >= 1, "speed", "must be at least 1 for a projectile");
    f.require(delivery.contact != WeaponDef::Delivery::Contact::stick || delivery.fuse > 0, "fuse",
              "is needed to stick");
    f.duration("duration", delivery.duration, "How long a beam lasts.");
    f.duration("pulse", delivery.pulse, "Time between a beam's effects.");
    f.require(delivery.kind != Kind::beam || (delivery.duration > 0 && delivery.pulse > 0), "duration",
              "and 'pulse' are needed for a beam");
    f.number("arc", delivery.arc, {0, 360, "degrees"}, "An arc's whole width.");
    f.flag("single_target", delivery.single_target, "Whether an arc strikes only the nearest foe in it, and no ally.");
    f.number("bat_speed", delivery.bat_speed, ranges::speed,
             "An arc sends projectiles along the aim, as the user's own, at least this fast; 0 for not at all.");
}

void declare(Fields& f, WeaponDef::Look& look) {
    f.link("model", look.model, Need::optional, "What is held, with its grip at the origin.");
    f.link("shot", look.shot, Need::optional, "A projectile in flight. With none, it is a streak.");
    f.number("kick", look.kick, {0, 10, ""}, "How hard it jumps in the hand.");
    f.group("sounds", "How it sounds.", [&] {
        f.link("fire", look.sounds.fire, Need::optional, "Each shot, swing or use.");
        f.link("impact", look.sounds.impact, Need::optional, "Where a pellet lands.");
        f.link("charge", look.sounds.charge, Need::optional, "A loop that rises an octave as it winds up or charges.");
        f.link("beam", look.sounds.beam, Need::optional, "A loop, for as long as its beam lasts.");
        f.link("flight", look.sounds.flight, Need::optional, "A loop that goes with its projectile.");
    });
}

void declare(Fields& f, WeaponDef::Ammo& ammo) {
    f.count("magazine", ammo.magazine, {1, 9999, ""}, "Shots between reloads.");
    f.count("reserve", ammo.reserve, {0, 9999, ""}, "Shots that a fresh body carries besides.");
    f.duration("reload", ammo.reload, "Time to reload.");
    f.duration("recharge", ammo.recharge, "Time for one shot to grow back in the reserve; 0 for never.");
}

} // namespace

void declare(Fields& fields, WeaponDef& weapon) {
    fields.title(weapon.title);
    fields.number("noise", weapon.noise, ranges::distance, "How far off enemies hear it.");
    fields.effects("effects", weapon.effects, "What each pellet does where it lands, in order.");
    fields.effects("own_effects", weapon.own_effects,
                   "What happens to its user, along the aim, at each pull's first shot.");
    fields.group("trigger", "When it fires.", [&] { declare(fields, weapon.trigger); });
    fields.group("pattern", "Where the pellets of one shot go.", [&] { declare(fields, weapon.pattern); });
    fields.require(weapon.pattern.pellets.size() * weapon.effects.size() <= most_effects_a_shot, "effects",
                   "must come to at most 1,024 for all the pellets of a shot");
    fields.group("delivery", "How a pellet travels.", [&] { declare(fields, weapon.delivery); });
    fields.outside_play([&] { fields.group("look", "No effect on play.", [&] { declare(fields, weapon.look); }); });
}

void declare(Fields& fields, GunDef& gun) {
    declare(fields, static_cast<WeaponDef&>(gun));
    fields.group("ammo", "What a gun spends. A melee or an ability has none.", [&] { declare(fields, gun.ammo); });
}

} // namespace kheper
