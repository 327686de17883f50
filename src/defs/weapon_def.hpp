// A gun, a melee and an ability are one thing: a trigger, a pattern, a delivery and a list of effects.
// They differ in their folder, their button, and in that only a gun has ammunition.
#pragma once

#include "core/enum_names.hpp"
#include "defs/fields.hpp"

#include <cstdint>

namespace kheper {

inline constexpr int most_chain_jumps = 16;

struct WeaponDef {
    std::string name;
    std::string title;

    struct Trigger {
        NESTED_NAMED_ENUM(Mode, single, automatic, charged)

        Mode mode = Mode::single;
        Ticks wind_up = 0;
        Ticks interval = 0;
        int burst = 1;
        Ticks burst_interval = 0;
        Ticks charge = 0;
        double uncharged = 0.25;
        double recoil = 0;
        double lunge = 0;
        bool must_hit = false;
    } trigger;

    struct Pattern {
        std::vector<Vec2> offsets{Vec2{}};
        int rows = 1;
        int columns = 1;
        double spacing = 0;
        double spread = 0;
        /// Derived: every offset at every place in the grid, as how far right and up it goes for each unit ahead.
        std::vector<Vec2> pellets;
    } pattern;

    struct Delivery {
        NESTED_NAMED_ENUM(Kind, ray, projectile, beam, arc, self)
        NESTED_NAMED_ENUM(Contact, burst, bounce, stick)

        Kind kind = Kind::ray;
        double range = 0;
        Curve falloff;
        int pierce = 0;

        double speed = 0;
        double gravity = 0;
        double inherit = 0;
        double radius = 0;
        Contact contact = Contact::burst;
        int bounces = 0;
        double springiness = 1;
        Ticks fuse = 0;
        double volatile_radius = 0;
        double homing = 0;
        double merge_gain = 0;
        double return_at = 0;

        struct Proximity {
            double radius = 0;
            Ticks arming = 0;
            Ticks delay = 0;
        } proximity;

        struct Chain {
            int jumps = 0;
            double range = 0;
            double power = 1;
        } chain;

        Ticks duration = 0;
        Ticks pulse = 0;

        double arc = 0;
        bool single_target = false;
        double bat_speed = 0;

        [[nodiscard]] bool is_explosive() const { return volatile_radius > 0; }
    } delivery;

    EffectList effects;
    EffectList own_effects;

    /// All zero for a weapon that needs none.
    struct Ammo {
        int magazine = 0;
        int reserve = 0;
        Ticks reload = 0;
        Ticks recharge = 0;
    } ammo;

    struct EnemyUse {
        double power = 1;
        double speed = 1;
    } enemy_use;

    double noise = 0;

    struct Look {
        NESTED_NAMED_ENUM(Trail, streak, lightning, rail)

        DefId<ModelDef> model;
        DefId<ModelDef> shot;
        double kick = 0;
        Colour colour{1, 0.8, 0.45};
        Trail trail = Trail::streak;
        double impact = 1;
        double spin = 0;

        struct Visuals {
            DefId<VisualDef> flash;
            DefId<VisualDef> trail;
            DefId<VisualDef> flight;
            DefId<VisualDef> impact;
            DefId<VisualDef> blast;
        } visuals;

        struct Sounds {
            DefId<SoundDef> fire;
            DefId<SoundDef> impact;
            DefId<SoundDef> charge;
            DefId<SoundDef> beam;
            DefId<SoundDef> flight;
        } sounds;
    } look;
};

struct GunDef : WeaponDef {
    static constexpr std::string_view folder = "guns";
};

struct MeleeDef : WeaponDef {
    static constexpr std::string_view folder = "melee";
};

struct AbilityDef : WeaponDef {
    static constexpr std::string_view folder = "abilities";
};

/// The places in a body's kit that a brain can name.
NAMED_ENUM(WeaponSlot, gun, melee, ability, ability2)

/// Names a weapon in any of the three folders: `defs[id]`.
struct WeaponId {
    enum class Rack : std::uint8_t { gun, melee, ability };

    Rack rack = Rack::gun;
    DefKey key{};

    explicit operator bool() const { return static_cast<bool>(key); }
    bool operator==(const WeaponId&) const = default;
};

void declare(Fields& fields, WeaponDef& weapon);
void declare(Fields& fields, GunDef& gun);
/// Three keys, `gun`, `melee` and `ability`, of which a file must give one.
void declare(Fields& fields, WeaponId& weapon);

} // namespace kheper
