#include "defs/weapon_def.hpp"

#include "core/angles.hpp"
#include "defs/model_def.hpp"
#include "defs/sound_def.hpp"
#include "defs/visual_def.hpp"

#include <algorithm>
#include <array>

namespace kheper {
namespace {

constexpr std::size_t most_pellets = 256;
constexpr std::size_t most_effects_a_shot = 1024;

void declare(Fields& f, WeaponDef::Trigger& trigger) {
    f.choice("mode", trigger.mode,
             "When the weapon fires: `single` on each press, `automatic` while held, and `charged` on release.");
    f.duration("wind_up", trigger.wind_up, "The time from pulling the trigger to the shot.");
    f.duration(
        "interval", trigger.interval,
        "The cooldown: the time from a shot, or the last shot of a burst, until the trigger can be pulled again.");
    f.count("burst", trigger.burst, {1, 64, ""}, "How many shots each pull of the trigger fires.");
    f.duration("burst_interval", trigger.burst_interval, "The time between the shots of a burst.");
    f.duration(
        "charge", trigger.charge,
        "How long a `charged` weapon takes to charge fully. A tap fires one pellet, and a full charge fires them all.");
    f.number("uncharged", trigger.uncharged, ranges::share,
             "The strength of a `charged` weapon's pellet after a mere tap, as a share of its fully charged strength.");
    f.number("recoil", trigger.recoil, {0, 30, "degrees"}, "How far each shot lifts the aim, which then settles back.");
    f.number("lunge", trigger.lunge, ranges::speed,
             "The speed of the user's lunge at a foe ahead, if `wind_up` gives time to get in range. With 0 there is "
             "no lunge.");
    f.flag("must_hit", trigger.must_hit,
           "Whether a ray or arc that hits nothing has its cooldown cut to 0.2 seconds at most.");
}

double slope_of(double degrees) {
    return sin_degrees(degrees) / cos_degrees(degrees);
}

void declare(Fields& f, WeaponDef::Pattern& pattern) {
    f.points(
        "offsets", pattern.offsets, {-80, 80, "degrees"},
        "The directions of a shot's pellets. Each point is one pellet: [degrees right of the aim, degrees above it].");
    f.count("rows", pattern.rows, {1, 16, ""},
            "The number of rows in a grid, centred on the aim, that repeats `offsets` in every cell.");
    f.count("columns", pattern.columns, {1, 16, ""},
            "The number of columns in a grid, centred on the aim, that repeats `offsets` in every cell.");
    f.number(
        "spacing", pattern.spacing, {0, 45, "degrees"},
        "The angle between the grid's rows and columns, at its centre. The grid lands evenly spaced on a flat wall.");
    f.number("spread", pattern.spread, {0, 45, "degrees"},
             "The greatest angle by which each pellet strays at random. With 0 the pattern is exact.");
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
    f.number("speed", delivery.speed, {0, 1e6, "units/s"}, "The speed at which a projectile is launched.");
    f.number("gravity", delivery.gravity, ranges::acceleration,
             "A projectile's downward acceleration. With 0 the projectile does not drop.");
    f.number("inherit", delivery.inherit, ranges::share,
             "The share of the user's velocity that is added to a projectile at launch.");
    f.number("radius", delivery.radius, {0, 128, "units"},
             "How near a projectile or a ray must pass to a body or prop to hit it.");
    f.choice("contact", delivery.contact,
             "What a projectile does when it hits something. With `bounce`, it still bursts on bodies and props.");
    f.count("bounces", delivery.bounces, {0, 1000, ""},
            "How many times a projectile can bounce before it bursts on the next surface. With 0 there is no limit.");
    f.number("springiness", delivery.springiness, ranges::share,
             "The share of its speed into a surface that a projectile bounces back with.");
    f.duration("fuse", delivery.fuse,
               "The time from launch until a projectile bursts by itself. With 0 there is no fuse.");
    f.number("homing", delivery.homing, {0, 3600, "degrees/s"},
             "How fast a projectile turns toward the foe that was nearest the aim at launch. With 0 it does not home.");
    f.number("merge_gain", delivery.merge_gain, {0, 4, ""},
             "When two of this weapon's projectiles touch, they merge and their total strength is multiplied by this. "
             "With 0 they never merge.");
    f.number("volatile_radius", delivery.volatile_radius, {0, 128, "units"},
             "Above 0, a projectile is set off by a fiery blast, or by a shot that passes within this distance of it.");
    f.number("return_at", delivery.return_at, ranges::distance,
             "The distance at which a projectile turns and flies back to its user. A wall turns it sooner. With 0 it "
             "never returns.");
}

void declare(Fields& f, WeaponDef::Delivery::Proximity& proximity) {
    f.number("radius", proximity.radius, {0, 1024, "units"},
             "How near a foe must come to trip the projectile. With 0 nothing trips it.");
    f.duration("arming", proximity.arming, "The time from launch until the projectile can be tripped.");
    f.duration("delay", proximity.delay, "The time from being tripped to bursting.");
}

void declare(Fields& f, WeaponDef::Delivery::Chain& chain) {
    f.count("jumps", chain.jumps, {0, most_chain_jumps, ""},
            "How many more foes a hit jumps to. No body is hit twice.");
    f.number("range", chain.range, {0, 2048, "units"}, "The farthest that a hit jumps from one body to the next.");
    f.require(chain.jumps == 0 || chain.range > 0, "range", "is needed for a chain");
    f.number("power", chain.power, {0, 2, ""}, "The multiplier on the effects' strength at each jump.");
}

void declare(Fields& f, WeaponDef::EnemyUse& use) {
    f.number("power", use.power, {0, 16, ""},
             "The multiplier on the strength of the weapon's effects when an enemy uses it.");
    f.number("speed", use.speed, {0.05, 16, ""},
             "The multiplier on the speed of the weapon's projectiles when an enemy uses it.");
}

void declare(Fields& f, WeaponDef::Delivery& delivery) {
    using Kind = WeaponDef::Delivery::Kind;
    f.choice("kind", delivery.kind,
             "How the weapon hits. A `ray` arrives at once, a `projectile` flies, a `beam` is a lasting ray that "
             "follows the aim, an `arc` hits everything near and ahead, and `self` acts on the user.");
    f.number("range", delivery.range, {0, 65536, "units"},
             "How far the attack reaches. A projectile vanishes after this distance, unless it has a `fuse`.");
    f.require(delivery.kind == Kind::self || delivery.range >= 1, "range", "must be at least 1");
    f.curve("falloff", delivery.falloff, {0, 65536, ""},
            "How the effects' strength changes with distance. Each point is [distance travelled, multiplier].");
    f.count("pierce", delivery.pierce, {0, 16, ""},
            "How many bodies or props a pellet passes through. With 0 it stops at the first that it hits.");
    declare_flight(f, delivery);
    f.group("proximity", "A proximity fuse, which bursts a projectile when a foe comes near it.",
            [&] { declare(f, delivery.proximity); });
    f.group("chain", "A hit on a body that jumps on to the nearest foe in sight of that body.",
            [&] { declare(f, delivery.chain); });
    f.require(delivery.kind != Kind::projectile || delivery.speed >= 1, "speed", "must be at least 1 for a projectile");
    f.require(delivery.contact != WeaponDef::Delivery::Contact::stick || delivery.fuse > 0, "fuse",
              "is needed to stick");
    f.require(delivery.kind == Kind::projectile || (delivery.return_at == 0 && delivery.proximity.radius == 0), "kind",
              "must be \"projectile\" for 'return_at' or 'proximity'");
    f.duration("duration", delivery.duration, "How long a beam lasts.");
    f.duration("pulse", delivery.pulse, "The time between a beam's hits. Each hit applies the weapon's effects.");
    f.require(delivery.kind != Kind::beam || (delivery.duration > 0 && delivery.pulse > 0), "duration",
              "and 'pulse' are needed for a beam");
    f.number("arc", delivery.arc, {0, 360, "degrees"},
             "The full angle that an `arc` delivery covers, centred on the aim.");
    f.flag("single_target", delivery.single_target,
           "Whether an arc hits only the nearest foe, sparing all other bodies. Props are hit either way.");
    f.number(
        "bat_speed", delivery.bat_speed, ranges::speed,
        "The least speed at which an arc bats projectiles along the aim, making them the user's. With 0 it bats none.");
}

void declare(Fields& f, WeaponDef::Look& look) {
    f.link("model", look.model, Need::optional, "The model of the weapon in the hand. The model's origin is the grip.");
    f.link("shot", look.shot, Need::optional,
           "The model of a projectile in flight. With none, the projectile is drawn as a streak.");
    f.number("kick", look.kick, {0, 10, ""},
             "How hard a gun jumps in the hand and jolts the view when fired. The aim is not affected.");
    f.colour("colour", look.colour, "The colour of the weapon's shots, flashes and impacts.");
    f.choice("trail", look.trail,
             "What a ray leaves in the air: a brief `streak`, forked `lightning`, or the lingering coil of a `rail`.");
    f.number("impact", look.impact, {0, 10, ""}, "The multiplier on the size of the flash and sparks where it hits.");
    f.number("spin", look.spin, {0, 100, "turns/s"}, "How fast the `shot` model spins flat, as a thrown disc does.");
    f.group("visuals", "The weapon's own visuals. For any that is `none`, the rules' `visuals` are used.", [&] {
        f.link("flash", look.visuals.flash, Need::optional,
               "The visual at the muzzle or the hand, on each shot or use.");
        f.link("trail", look.visuals.trail, Need::optional,
               "The visual along a ray or across a swing. It takes the place of `look.trail`.");
        f.link("flight", look.visuals.flight, Need::optional, "The visual behind a projectile, in each tick.");
        f.link("impact", look.visuals.impact, Need::optional,
               "The visual where a pellet or a swing hits. `look.impact` scales it.");
        f.link("blast", look.visuals.blast, Need::optional,
               "The visual of a blast that the weapon causes. It is scaled so that 100 units is the blast's radius.");
    });
    f.group("sounds", "The sounds that the weapon makes.", [&] {
        f.link("fire", look.sounds.fire, Need::optional, "The sound of each shot, swing or use.");
        f.link("impact", look.sounds.impact, Need::optional, "The sound played where a pellet or a swing hits.");
        f.link("charge", look.sounds.charge, Need::optional,
               "A looping sound that rises an octave while the weapon winds up or charges.");
        f.link("beam", look.sounds.beam, Need::optional, "A looping sound that plays while the weapon's beam lasts.");
        f.link("flight", look.sounds.flight, Need::optional,
               "A looping sound that follows the weapon's projectile as it flies.");
    });
}

void declare(Fields& f, WeaponDef::Ammo& ammo) {
    f.count("magazine", ammo.magazine, {1, 9999, ""}, "How many shots the gun holds between reloads.");
    f.count("reserve", ammo.reserve, {0, 9999, ""},
            "How many spare shots a new body carries besides a full magazine. Only the player uses them up.");
    f.duration("reload", ammo.reload, "The time that a reload takes.");
    f.duration("recharge", ammo.recharge,
               "The time that the reserve takes to regain one shot. With 0 the reserve does not recharge.");
}

} // namespace

void declare(Fields& fields, WeaponDef& weapon) {
    fields.title(weapon.title);
    fields.number("noise", weapon.noise, ranges::distance,
                  "How far away enemies can hear the weapon being used. With 0 they never hear it.");
    fields.effects("effects", weapon.effects, "The effects that each pellet has where it hits, applied in order.");
    fields.effects("own_effects", weapon.own_effects,
                   "The effects applied to the user, along the aim, on the first shot of each pull of the trigger.");
    fields.group("trigger", "When and how often the weapon fires.", [&] { declare(fields, weapon.trigger); });
    fields.group("pattern", "How many pellets one shot has, and where they go. A pellet is one ray or projectile.",
                 [&] { declare(fields, weapon.pattern); });
    fields.require(weapon.pattern.pellets.size() * weapon.effects.size() <= most_effects_a_shot, "effects",
                   "must come to at most 1,024 for all the pellets of a shot");
    fields.group("delivery", "How the attack gets from the user to what it hits.",
                 [&] { declare(fields, weapon.delivery); });
    fields.group("enemy_use", "How the weapon differs in an enemy's hands, so that its shots can be seen and survived.",
                 [&] { declare(fields, weapon.enemy_use); });
    fields.outside_play([&] {
        fields.group("look", "How the weapon looks and sounds. These fields have no effect on play.",
                     [&] { declare(fields, weapon.look); });
    });
}

void declare(Fields& fields, GunDef& gun) {
    declare(fields, static_cast<WeaponDef&>(gun));
    fields.group("ammo", "The gun's ammunition. Melee attacks and abilities use none.",
                 [&] { declare(fields, gun.ammo); });
}

void declare(Fields& fields, WeaponId& weapon) {
    using Rack = WeaponId::Rack;
    const auto key_in = [&](Rack rack) { return weapon.rack == rack ? weapon.key : DefKey{}; };
    DefId<GunDef> gun{key_in(Rack::gun)};
    DefId<MeleeDef> melee{key_in(Rack::melee)};
    DefId<AbilityDef> ability{key_in(Rack::ability)};
    fields.link("gun", gun, Need::optional, "The weapon, if it is a gun.");
    fields.link("melee", melee, Need::optional, "The weapon, if it is a melee attack.");
    fields.link("ability", ability, Need::optional, "The weapon, if it is an ability.");
    const std::array<WeaponId, 3> named{{{Rack::gun, gun}, {Rack::melee, melee}, {Rack::ability, ability}}};
    const auto is_given = [](const WeaponId& id) { return static_cast<bool>(id); };
    fields.require(std::ranges::count_if(named, is_given) == 1, "gun",
                   "or 'melee' or 'ability' must name a weapon, and only one of them");
    // NOLINTNEXTLINE(readability-qualified-auto): in libc++ it is no pointer
    const auto given = std::ranges::find_if(named, is_given);
    weapon = given != named.end() ? *given : WeaponId{};
}

} // namespace kheper
