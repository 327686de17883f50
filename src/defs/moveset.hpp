// What each field means is said once, beside its range, in moveset.cpp.
#pragma once

#include "defs/fields.hpp"

namespace kheper {

struct Moveset {
    struct Size {
        struct Unscaled {
            double width = 0;
            double height = 0;
            double low_height = 0;
            double eye_below_top = 0;
        } unscaled;
        // Derived: the same four, times the body's scale.
        double width = 0;
        double height = 0;
        double low_height = 0;
        double eye_below_top = 0;

        double step = 0;
        double steepest_slope = 0;
        double least_floor_z = 0; ///< Derived: the upward part of the normal of the steepest slope.
    } size;

    struct Run {
        double speed = 0;
        double crawl_speed = 0;
        double acceleration = 0;
        double braking = 0;
        double drag = 0;
    } run;

    struct Air {
        double gravity = 0;
        double terminal_speed = 0;
        double acceleration = 0;
        double strafe_gain = 0;
        double strafe_limit = 0;
    } air;

    struct Jump {
        double height = 0;
        double air_height = 0;
        int air_jumps = 0;
        Ticks late = 0;
        Ticks early = 0;
        double cut = 1;
        bool repeats = true;
    } jump;

    struct Stamina {
        int charges = 0;
        Ticks recovery = 0;
    } stamina;

    struct Dash {
        bool enabled = false;
        double speed = 0;
        Ticks duration = 0;
        Ticks untouchable = 0;
        double jump_keeps = 0;
    } dash;

    struct Slide {
        bool enabled = false;
        double speed = 0;
        double least_speed = 0;
    } slide;

    struct Pound {
        bool enabled = false;
        double speed = 0;
        double least_height = 0;
        double bounce_factor = 0;
        double least_bounce = 0;
        double most_bounce = 0;
        Ticks late = 0;
        EffectList effects;
    } pound;

    struct WallRun {
        bool enabled = false;
        double speed = 0;
        double entry_speed = 0;
        double reach = 0;
        double least_height = 0;
        Ticks duration = 0;
        Curve gravity;
        double leap_speed = 0;
        double leap_height = 0;
    } wall_run;

    struct Swim {
        double speed = 0;
        double sink_speed = 0;
        double acceleration = 0;
    } swim;

    struct Flight {
        bool enabled = false;
        double speed = 0;
        double acceleration = 0;
        Ticks endurance = 0;
    } flight;

    struct PlatformerMoves {
        bool enabled = false;
        double counter_steering = 0;
        double nudge = 0;

        struct AirDash {
            double speed = 0;
            Ticks duration = 0;
            Ticks upright_duration = 0;
        } air_dash;

        struct Hover {
            double descent = 0;
            Ticks duration = 0;
        } hover;

        struct Wall {
            double slide_speed = 0;
            double reach = 0;
            double least_friction = 0;
            double jump_speed = 0;
            double jump_angle = 45;
            Ticks kick = 0;
        } wall;
    } platformer;
};

void declare(Fields& fields, Moveset& moves, double scale);

} // namespace kheper
