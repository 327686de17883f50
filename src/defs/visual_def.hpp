// What is seen when something happens: particles, and light on the player's own screen. No tick reads any of it.
#pragma once

#include "core/enum_names.hpp"
#include "defs/fields.hpp"

#include <string>
#include <vector>

namespace kheper {

/// Whose colour something takes.
NAMED_ENUM(Tint, fixed, weapon, fuel, side, power)

/// One group of particles. Its lengths, speeds and sizes are multiplied by the scale of the occasion.
struct Emitter {
    NESTED_NAMED_ENUM(Form, glow, smoke, fire, hoop, ring, star, spike, shard, glyph, line, bolt)
    NESTED_NAMED_ENUM(Start, point, sphere, ring, body, line, helix, arc)
    NESTED_NAMED_ENUM(Axis, own, vertical, sight)
    NESTED_NAMED_ENUM(Rides, nothing, view, body)
    NESTED_NAMED_ENUM(Only, always, first_person, third_person, on_body, on_level)

    Form form = Form::glow;
    double count = 1;
    double spacing = 0;
    Only only = Only::always;
    bool is_extra = false;
    bool is_flash = false;

    Start start = Start::point;
    Axis axis = Axis::own;
    Rides rides = Rides::nothing;
    Vec3 offset{};
    double rise = 0;
    double radius = 0;
    Curve radius_along;
    double first = 0;
    double last = 1;
    double twist = 0;
    double phase = 0;
    bool is_joined = false;

    double outward = 0;
    double forward = 0;
    double upward = 0;
    double scatter = 0;
    double travel = 0;
    double inherit = 0;
    double drag = 0;
    double gravity = 0;

    double life = 0.3; ///< Seconds, as are the next two. They are finer than ticks.
    double delay = 0;
    double sweep = 0;
    double vary = 0;

    double size = 1;
    Curve size_over_life;
    Curve size_along;
    double length = 0;
    double stretch = 0;
    double widest = 1;
    double clear = 60;

    Tint tint = Tint::fixed;
    Colour colour{1};
    Colour end_colour{};
    Curve cooling{{{0, 0}}};
    double white = 0;
    double glow = 1;
    Curve glow_over_life{{{0, 1}, {0.3, 0.5}, {0.6, 0.16}, {1, 0}}};
    double opacity = 0;
    Curve opacity_over_life{{{0, 1}, {1, 0}}};
    double light = 0;
};

struct VisualDef {
    static constexpr std::string_view folder = "visuals";

    std::string name;
    double shrinks_within = 0;
    double grows_beyond = 0;
    std::vector<std::string> emitter_names;
    std::vector<Emitter> emitters;

    struct Screen {
        double life = 0;
        Curve over_life{{{0, 1}, {0.25, 0.42}, {0.55, 0.12}, {1, 0}}};
        Tint tint = Tint::fixed;
        Colour colour{1};
        double border = 0;
        double rays = 0;
        double warp = 0;
        double tunnel = 0;
        double stark = 0;
    } screen;
};

void declare(Fields& fields, VisualDef& visual);

} // namespace kheper
