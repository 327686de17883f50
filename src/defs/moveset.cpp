#include "defs/moveset.hpp"

#include "core/angles.hpp"

namespace kheper {
namespace {

constexpr Range extent{4, 512, "units"};

void declare(Fields& f, Moveset::Size& size, double scale) {
    Moveset::Size::Unscaled& given = size.unscaled;
    f.number("width", given.width, extent, "The width and depth of the body's collision box.");
    f.number("height", given.height, extent, "The height of the body's collision box when standing.");
    f.number("low_height", given.low_height, extent,
             "The height of the body's collision box when sliding or crawling.");
    f.require(given.low_height <= given.height, "low_height", "cannot be more than 'height'");
    f.number("eye_below_top", given.eye_below_top, {1, 256, "units"},
             "How far the eye is below the top of the collision box.");
    f.require(given.eye_below_top < given.low_height, "eye_below_top", "must be less than 'low_height'");
    size.width = given.width * scale;
    size.height = given.height * scale;
    size.low_height = given.low_height * scale;
    size.eye_below_top = given.eye_below_top * scale;
    f.require(std::min(size.width, size.low_height) >= extent.least && std::max(size.width, size.height) <= 2048,
              "width", "and the heights must come to between 4 and 2,048 units, with the body's 'scale'");
    f.number("step", size.step, {0, 128, "units"}, "The tallest ledge that the body can walk up without jumping.");
    f.number("steepest_slope", size.steepest_slope, {1, 70, "degrees"},
             "The steepest slope that the body can stand on.");
    // The half degree lets in slopes that an editor's grid has rounded.
    size.least_floor_z = cos_degrees(size.steepest_slope + 0.5);
}

void declare(Fields& f, Moveset::Run& run) {
    f.number("speed", run.speed, ranges::speed, "The body's running speed.");
    f.number("crawl_speed", run.crawl_speed, ranges::speed,
             "The body's speed under a ceiling that is too low for standing.");
    f.number("acceleration", run.acceleration, ranges::acceleration,
             "How fast the body speeds up or turns on the ground while a direction is held.");
    f.number("braking", run.braking, ranges::acceleration,
             "How fast the body slows on the ground when no direction is held.");
    f.number("drag", run.drag, ranges::acceleration,
             "How fast a body that is running faster than `speed` slows back down to that speed.");
}

void declare(Fields& f, Moveset::Air& air) {
    f.number("gravity", air.gravity, {1, 10000, "units/s²"}, "The body's downward acceleration in the air.");
    f.number("terminal_speed", air.terminal_speed, ranges::speed, "The fastest that gravity can make the body fall.");
    f.number("acceleration", air.acceleration, ranges::acceleration, "How strongly the body can steer in the air.");
    f.number("strafe_gain", air.strafe_gain, ranges::acceleration,
             "How fast the body gains speed in the air by strafing across its direction of travel.");
    f.number("strafe_limit", air.strafe_limit, ranges::speed,
             "The speed above which strafing in the air adds no more speed.");
}

void declare(Fields& f, Moveset::Jump& jump) {
    f.number("height", jump.height, ranges::distance,
             "The height of a jump from the ground. With 0 the body cannot jump at all.");
    f.number("air_height", jump.air_height, ranges::distance, "The height that a jump in mid-air adds.");
    f.count("air_jumps", jump.air_jumps, {0, 16, ""},
            "How many times the body can jump in mid-air before landing. 1 gives a double jump.");
    f.duration("late", jump.late,
               "How long after leaving a ledge or wall the body can still jump from it (coyote time).");
    f.duration("early", jump.early,
               "How long before landing a press of `jump` is remembered, to jump on landing (jump buffering).");
    f.number(
        "cut", jump.cut, ranges::share,
        "The share of upward speed that a jump keeps when `jump` is released early. With 1 every jump is full height.");
    f.flag("repeats", jump.repeats, "Whether holding `jump` makes the body jump again each time it lands.");
}

void declare(Fields& f, Moveset::Stamina& stamina) {
    f.count("charges", stamina.charges, {0, 12, ""},
            "How many charges of stamina the body has. A dash or a pound costs one, and flight needs at least one.");
    f.duration("recovery", stamina.recovery,
               "The time that the body takes to regain one charge while on the ground, wall-running or swimming.");
}

void declare(Fields& f, Moveset::Dash& dash) {
    f.number("speed", dash.speed, ranges::speed, "The speed of a dash. A body that is already faster keeps its speed.");
    f.duration("duration", dash.duration, "How long a dash lasts.");
    f.duration("untouchable", dash.untouchable,
               "How long after a dash begins attacks pass through the body. The level's own hazards still hurt it.");
    f.number("jump_keeps", dash.jump_keeps, ranges::share,
             "The share of a dash's speed that a jump from the ground keeps, for one more charge of stamina.");
}

void declare(Fields& f, Moveset::Slide& slide) {
    f.number("speed", slide.speed, ranges::speed,
             "The speed of a slide. A body that is already faster keeps its speed.");
    f.number("least_speed", slide.least_speed, ranges::speed,
             "A slide ends when an obstacle slows the body below this speed.");
}

void declare(Fields& f, Moveset::Pound& pound) {
    f.number("speed", pound.speed, ranges::speed, "The downward speed of a pound.");
    f.number("least_height", pound.least_height, ranges::distance,
             "The least height above the floor for a pound. Any lower, pressing `slide` does not start one.");
    f.number("bounce_factor", pound.bounce_factor, {0, 10, ""},
             "The height of the bounce after a pound, as a multiple of the height that the pound fell.");
    f.number("least_bounce", pound.least_bounce, ranges::distance, "The least height of the bounce after a pound.");
    f.number("most_bounce", pound.most_bounce, ranges::distance, "The greatest height of the bounce after a pound.");
    f.require(pound.least_bounce <= pound.most_bounce, "most_bounce", "cannot be less than 'least_bounce'");
    f.duration("late", pound.late, "How long after a pound lands the player can release `slide` and still bounce.");
    f.effects("effects", pound.effects, "The effects that happen where a pound lands.");
}

void declare(Fields& f, Moveset::WallRun& run) {
    f.number("speed", run.speed, ranges::speed,
             "The speed of a wall run. A body that is already faster keeps its speed.");
    f.number("entry_speed", run.entry_speed, ranges::speed,
             "The least speed along a wall that the body needs to start or continue a wall run.");
    f.number("reach", run.reach, {0, 64, "units"}, "How near a wall must be for the body to run on it.");
    f.number("least_height", run.least_height, ranges::distance,
             "The least height above the floor at which a wall run can start.");
    f.duration("duration", run.duration, "The longest that one wall run can last.");
    f.curve("gravity", run.gravity, ranges::share,
            "How fast a wall run sinks. Each point is [share of `duration` gone, share of gravity felt].");
    f.number("leap_speed", run.leap_speed, ranges::speed,
             "The speed away from the wall that a jump from a wall run gives.");
    f.number("leap_height", run.leap_height, ranges::distance, "The height of a jump from a wall run.");
}

void declare(Fields& f, Moveset::Swim& swim) {
    f.number("speed", swim.speed, ranges::speed, "The body's swimming speed.");
    f.number("sink_speed", swim.sink_speed, ranges::speed,
             "How fast the body sinks in a liquid when no direction is held.");
    f.number("acceleration", swim.acceleration, ranges::acceleration,
             "How fast the body speeds up, turns and slows in a liquid.");
}

void declare(Fields& f, Moveset::Flight& flight) {
    f.number("speed", flight.speed, ranges::speed, "The body's flying speed.");
    f.number("acceleration", flight.acceleration, ranges::acceleration,
             "How fast the body speeds up, turns and stops in flight.");
    f.duration("endurance", flight.endurance,
               "How long the player can fly on one charge of stamina. With 0, flying costs no stamina.");
}

void declare(Fields& f, Moveset::PlatformerMoves::Wall& wall) {
    f.number("slide_speed", wall.slide_speed, ranges::speed,
             "How fast the body slides down a wall while pressing into it.");
    f.number("reach", wall.reach, {0, 64, "units"}, "How near a wall must be for the body to jump off it.");
    f.number("least_friction", wall.least_friction, {0, 10, ""},
             "The least `friction` that a wall needs for wall slides and wall jumps. Use it to rule out ice.");
    f.number("jump_speed", wall.jump_speed, ranges::speed,
             "The speed of a wall jump. With `dash` held, the speed away from the wall is `dash.speed` instead.");
    f.number("jump_angle", wall.jump_angle, {0, 90, "degrees"}, "The angle of a wall jump above the horizontal.");
    f.duration("kick", wall.kick, "How long the body cannot steer after a wall jump.");
}

void declare(Fields& f, Moveset::PlatformerMoves& platformer) {
    f.number("counter_steering", platformer.counter_steering, ranges::acceleration,
             "How fast the body loses momentum while steering against it.");
    f.number("nudge", platformer.nudge, {0, 64, "units"},
             "The farthest that a jump or an air dash is shifted aside to clear a corner.");
    f.group("air_dash",
            "A dash in mid-air that ignores gravity and cancels momentum. The body gets one between landings.", [&] {
                f.number("speed", platformer.air_dash.speed, ranges::speed,
                         "The speed of an air dash. With 0 the body has no air dash.");
                f.duration("duration", platformer.air_dash.duration, "How long a horizontal air dash lasts.");
                f.duration("upright_duration", platformer.air_dash.upright_duration,
                           "How long an air dash straight up or down lasts.");
            });
    f.group("hover", "A slow fall, started by pressing and holding `jump` when no mid-air jumps are left.", [&] {
        f.number("descent", platformer.hover.descent, ranges::speed, "How fast the body falls while hovering.");
        f.duration("duration", platformer.hover.duration,
                   "The longest that a hover lasts. The body gets one between landings. With 0 it cannot hover.");
    });
    f.group("wall",
            "Sliding down walls and jumping off them. Either move restores the mid-air jumps, air dash and hover.",
            [&] { declare(f, platformer.wall); });
}

} // namespace

void declare(Fields& fields, Moveset& moves, double scale) {
    fields.group("size", "The body's collision box, and the steps and slopes that the body can climb.",
                 [&] { declare(fields, moves.size, scale); });
    fields.group("run",
                 "Moving on the ground. The ground's `friction` multiplies `acceleration`, `braking` and `drag`.",
                 [&] { declare(fields, moves.run); });
    fields.group("air", "Falling, and steering in the air.", [&] { declare(fields, moves.air); });
    fields.group("jump", "Jumping from the ground and in mid-air.", [&] { declare(fields, moves.jump); });
    fields.group("stamina", "The charges that dashes, pounds and flight spend.",
                 [&] { declare(fields, moves.stamina); });
    fields.feature("dash", moves.dash.enabled, "The dash: a short horizontal burst of speed that ignores gravity.",
                   [&] { declare(fields, moves.dash); });
    fields.feature("slide", moves.slide.enabled,
                   "The slide: a low, fast move along the ground that lasts while `slide` is held.",
                   [&] { declare(fields, moves.slide); });
    fields.feature(
        "pound", moves.pound.enabled,
        "The pound: a dive to the ground, started by pressing `slide` in the air. Releasing `slide` bounces back up.",
        [&] { declare(fields, moves.pound); });
    fields.feature("wall_run", moves.wall_run.enabled,
                   "The wall run, which starts by itself when the body moves forward through the air beside a wall.",
                   [&] { declare(fields, moves.wall_run); });
    fields.group("swim", "Swimming, which starts when the body is waist-deep in water, slime or lava.",
                 [&] { declare(fields, moves.swim); });
    fields.feature("flight", moves.flight.enabled,
                   "Flying in the direction of the aim. `jump` takes off and rises, and `slide` sinks.",
                   [&] { declare(fields, moves.flight); });
    fields.feature(
        "dance", moves.platformer.enabled,
        "Platformer movement, which replaces every move except `jump`. The body steers at `run.speed` at once, "
        "`run.braking` wears down its momentum, and holding `dash` gives a ground dash for up to `dash.duration`.",
        [&] { declare(fields, moves.platformer); });
}

} // namespace kheper
