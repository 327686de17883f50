#include "defs/moveset.hpp"

#include "core/angles.hpp"

namespace kheper {
namespace {

constexpr Range extent{4, 512, "units"};

void declare(Fields& f, Moveset::Size& size) {
    f.number("width", size.width, extent, "Width and depth of the box.");
    f.number("height", size.height, extent, "Height of the box.");
    f.number("low_height", size.low_height, extent, "Height of the box in a slide.");
    f.require(size.low_height <= size.height, "low_height", "cannot be more than 'height'");
    f.number("eye_below_top", size.eye_below_top, {1, 256, "units"}, "How far the eye is below the top of the box.");
    f.require(size.eye_below_top < size.low_height, "eye_below_top", "must be less than 'low_height'");
    f.number("step", size.step, {0, 128, "units"}, "The tallest ledge climbed without a jump.");
    f.number("steepest_slope", size.steepest_slope, {1, 70, "degrees"}, "The steepest ground that can be stood on.");
    // The half degree lets in slopes that an editor's grid has rounded.
    size.least_floor_z = cos_degrees(size.steepest_slope + 0.5);
}

void declare(Fields& f, Moveset::Run& run) {
    f.number("speed", run.speed, ranges::speed, "Running speed.");
    f.number("crawl_speed", run.crawl_speed, ranges::speed, "Speed under a ceiling too low to stand.");
    f.number("acceleration", run.acceleration, ranges::acceleration, "How fast a held direction takes hold.");
    f.number("braking", run.braking, ranges::acceleration, "Slowing with no direction held.");
    f.number("drag", run.drag, ranges::acceleration, "Slowing while running at more than `speed`.");
}

void declare(Fields& f, Moveset::Air& air) {
    f.number("gravity", air.gravity, {1, 10000, "units/s²"}, "Downward pull.");
    f.number("terminal_speed", air.terminal_speed, ranges::speed, "The fastest fall.");
    f.number("acceleration", air.acceleration, ranges::acceleration, "Steering in the air.");
    f.number("strafe_gain", air.strafe_gain, ranges::acceleration, "Speed gained by strafing across one's travel.");
    f.number("strafe_limit", air.strafe_limit, ranges::speed, "The speed beyond which strafing gains nothing.");
}

void declare(Fields& f, Moveset::Jump& jump) {
    f.number("height", jump.height, ranges::distance, "Apex of a jump from the ground.");
    f.number("air_height", jump.air_height, ranges::distance, "Height that a jump in the air adds.");
    f.count("air_jumps", jump.air_jumps, {0, 16, ""}, "Jumps in one airtime; 1 is the double jump.");
    f.duration("late", jump.late, "How long after leaving a ledge or wall a jump is still accepted.");
    f.duration("early", jump.early, "How long before landing a jump is accepted.");
    f.number("cut", jump.cut, ranges::share, "Share of its rising speed that a jump keeps when it is let go of.");
    f.flag("repeats", jump.repeats, "Whether holding `jump` hops again on landing.");
}

void declare(Fields& f, Moveset::Stamina& stamina) {
    f.count("charges", stamina.charges, {0, 12, ""}, "A dash or a pound costs one.");
    f.duration("recovery", stamina.recovery, "Time on the ground, on a wall or in water that gives one back.");
}

void declare(Fields& f, Moveset::Dash& dash) {
    f.number("speed", dash.speed, ranges::speed, "Speed of the dash, unless the body is already faster.");
    f.duration("duration", dash.duration, "How long it lasts.");
}

void declare(Fields& f, Moveset::Slide& slide) {
    f.number("speed", slide.speed, ranges::speed, "Speed of the slide, unless the body is already faster.");
    f.number("least_speed", slide.least_speed, ranges::speed, "A wall that slows it below this ends it.");
}

void declare(Fields& f, Moveset::Pound& pound) {
    f.number("speed", pound.speed, ranges::speed, "Downward speed.");
    f.number("least_height", pound.least_height, ranges::distance, "Nearer the floor, the press is only a slide.");
    f.number("bounce_factor", pound.bounce_factor, {0, 10, ""}, "Height of the bounce over the height fallen.");
    f.number("least_bounce", pound.least_bounce, ranges::distance, "The lowest bounce.");
    f.number("most_bounce", pound.most_bounce, ranges::distance, "The highest bounce.");
    f.require(pound.least_bounce <= pound.most_bounce, "most_bounce", "cannot be less than 'least_bounce'");
    f.duration("late", pound.late, "How long after landing a release still bounces.");
    f.effects("effects", pound.effects, "What happens where it lands.");
}

void declare(Fields& f, Moveset::WallRun& run) {
    f.number("speed", run.speed, ranges::speed, "Speed along the wall, unless the body is already faster.");
    f.number("entry_speed", run.entry_speed, ranges::speed, "The speed along a wall that starts and keeps a run.");
    f.number("reach", run.reach, {0, 64, "units"}, "How near the wall must be.");
    f.number("least_height", run.least_height, ranges::distance, "No run starts nearer the floor than this.");
    f.duration("duration", run.duration, "The longest run.");
    f.curve("gravity", run.gravity, ranges::share, "Share of gravity felt, by the share of `duration` gone.");
    f.number("leap_speed", run.leap_speed, ranges::speed, "Speed away from the wall on a jump.");
    f.number("leap_height", run.leap_height, ranges::distance, "Apex of that jump.");
}

void declare(Fields& f, Moveset::Swim& swim) {
    f.number("speed", swim.speed, ranges::speed, "Speed in a liquid.");
    f.number("sink_speed", swim.sink_speed, ranges::speed, "How fast an idle body sinks.");
    f.number("acceleration", swim.acceleration, ranges::acceleration, "How fast a liquid changes the body's speed.");
}

void declare(Fields& f, Moveset::Flight& flight) {
    f.number("speed", flight.speed, ranges::speed, "Flying speed.");
    f.number("acceleration", flight.acceleration, ranges::acceleration, "How fast it turns and stops.");
    f.duration("endurance", flight.endurance,
               "Time in the air that spends a charge of the player's stamina; 0 for none.");
}

void declare(Fields& f, Moveset::PlatformerMoves::Wall& wall) {
    f.number("slide_speed", wall.slide_speed, ranges::speed, "The fall, while pressing into a wall.");
    f.number("reach", wall.reach, {0, 64, "units"}, "How near a wall must be to be jumped from.");
    f.number("least_friction", wall.least_friction, {0, 10, ""}, "A wall with less, such as ice, gives no hold.");
    f.number("jump_speed", wall.jump_speed, ranges::speed,
             "Of a wall jump. With `dash` held, it goes out at the dash's speed.");
    f.number("jump_angle", wall.jump_angle, {0, 90, "degrees"}, "Above the level.");
    f.duration("kick", wall.kick, "How long after it the body cannot steer back.");
}

void declare(Fields& f, Moveset::PlatformerMoves& platformer) {
    f.number("counter_steering", platformer.counter_steering, ranges::acceleration,
             "How fast steering against momentum wears it down.");
    f.number("nudge", platformer.nudge, {0, 64, "units"}, "How far a jump or a dash is moved aside to clear a corner.");
    f.group("air_dash", "One in each airtime, without gravity. It cancels momentum.", [&] {
        f.number("speed", platformer.air_dash.speed, ranges::speed, "Its speed.");
        f.duration("duration", platformer.air_dash.duration, "Of a level one.");
        f.duration("upright_duration", platformer.air_dash.upright_duration, "Of one straight up or down.");
    });
    f.group("hover", "A press of `jump`, held, once the jumps are spent.", [&] {
        f.number("descent", platformer.hover.descent, ranges::speed, "Its steady fall.");
        f.duration("duration", platformer.hover.duration, "The longest, once in each airtime.");
    });
    f.group("wall", "A slide or a jump on one begins a new airtime.", [&] { declare(f, platformer.wall); });
}

} // namespace

void declare(Fields& fields, Moveset& moves) {
    fields.group("size", "The box that collides.", [&] { declare(fields, moves.size); });
    fields.group("run", "Rates are scaled by the ground's `friction`.", [&] { declare(fields, moves.run); });
    fields.group("air", "Falling and steering.", [&] { declare(fields, moves.air); });
    fields.group("jump", "From the ground and in the air.", [&] { declare(fields, moves.jump); });
    fields.group("stamina", "What dashes and pounds spend.", [&] { declare(fields, moves.stamina); });
    fields.feature("dash", moves.dash.enabled, "A level burst without gravity.", [&] { declare(fields, moves.dash); });
    fields.feature("slide", moves.slide.enabled, "Low and fast, for as long as it is held.",
                   [&] { declare(fields, moves.slide); });
    fields.feature("pound", moves.pound.enabled, "A dive that bounces.", [&] { declare(fields, moves.pound); });
    fields.feature("wall_run", moves.wall_run.enabled, "Starts by itself beside a wall.",
                   [&] { declare(fields, moves.wall_run); });
    fields.group("swim", "Waist-deep in water, slime or lava.", [&] { declare(fields, moves.swim); });
    fields.feature("flight", moves.flight.enabled, "Along the aim; `jump` takes off and rises, `slide` sinks.",
                   [&] { declare(fields, moves.flight); });
    fields.feature(
        "dance", moves.platformer.enabled,
        "A platformer's moves, in place of all but `jump`. Steering is at once at `run.speed`, `run.braking` wears "
        "down momentum, and `dash` gives a ground dash that lasts while it is held.",
        [&] { declare(fields, moves.platformer); });
}

} // namespace kheper
