// A gun is a trigger, a pattern, a delivery and a list of effects.
#pragma once

#include "defs/fields.hpp"

#include <cstdint>

namespace kheper {

struct Effect {
    enum class Kind : std::uint8_t { damage, push };

    Kind kind = Kind::damage;
    double amount = 0;
};

struct GunDef {
    static constexpr std::string_view folder = "guns";

    std::string name;
    std::string title;

    struct Trigger {
        enum class Mode : std::uint8_t { single, automatic };

        Mode mode = Mode::single;
        Ticks interval = 0;
        int burst = 1;
        Ticks burst_interval = 0;
    } trigger;

    struct Pattern {
        std::vector<Vec2> offsets{Vec2{}};
        double spread = 0;
    } pattern;

    struct Delivery {
        enum class Kind : std::uint8_t { ray, projectile };

        Kind kind = Kind::ray;
        double range = 0;
        double speed = 0;
        double gravity = 0;
        Curve falloff;
    } delivery;

    std::vector<Effect> effects;

    struct Ammo {
        int magazine = 0;
        int reserve = 0;
        Ticks reload = 0;
        Ticks recharge = 0;
    } ammo;

    double noise = 0;

    struct Look {
        DefId<ModelDef> model;
        double kick = 0;
    } look;
};

void declare(Fields& fields, GunDef& gun);

} // namespace kheper
