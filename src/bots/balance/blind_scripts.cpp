#include "bots/balance/blind_scripts.hpp"

#include <array>

namespace kheper {
namespace {

/// Runs ahead, turning at that many degrees a second.
Command turning(Ticks clock, double turn_speed) {
    Command command{.ahead = 100};
    command.set_aim({.yaw = wrap_degrees(to_seconds(clock) * turn_speed)});
    return command;
}

/// Down for the first `held` ticks of each `period`.
Command tapping(Command command, Button button, Ticks clock, Ticks period, Ticks held = 2) {
    if (clock % period < held) {
        command.buttons.add(button);
    }
    return command;
}

Command attacking(Command command, Ticks clock) {
    return tapping(tapping(command, Button::fire, clock, 20, 18), Button::melee, clock, 30);
}

Command laps(Ticks clock) {
    return attacking(turning(clock, 60), clock);
}

Command sliding_laps(Ticks clock) {
    return tapping(attacking(turning(clock, 80), clock), Button::slide, clock, 40, 38);
}

Command hops(Ticks clock) {
    return tapping(laps(clock), Button::jump, clock, 1);
}

Command dash_jumps(Ticks clock) {
    return tapping(tapping(sliding_laps(clock), Button::dash, clock, 300), Button::jump, clock + 295, 300);
}

Command dashes(Ticks clock) {
    return tapping(laps(clock), Button::dash, clock, 100);
}

Command pounds(Ticks clock) {
    return tapping(tapping(laps(clock), Button::jump, clock, 150), Button::slide, clock + 110, 150);
}

/// Backs into a wall or a corner, and sweeps the room.
Command camping(Ticks clock) {
    Command command{.right = 40, .ahead = -100};
    command.set_aim({.yaw = 45 * sin_degrees(to_seconds(clock) * 120)});
    return attacking(command, clock);
}

Command mashing(Ticks clock) {
    return tapping(attacking(turning(clock, 200), clock), Button::hack, clock, 12, 10);
}

Command whirling(Ticks clock) {
    Command command = hops(clock);
    command.set_aim({.yaw = wrap_degrees(to_seconds(clock) * 300)});
    command.set_stick({-1, 0});
    return tapping(tapping(command, Button::hack, clock, 4), Button::ability, clock, 60);
}

/// Turns about every few seconds, to take back the body that it left.
Command two_in_turn(Ticks clock) {
    constexpr Ticks stay = 5 * ticks_per_second / 2;
    Command command;
    command.set_aim({.yaw = wrap_degrees(180.0 * (clock / stay % 2) + 40 * sin_degrees(to_seconds(clock) * 200))});
    return tapping(attacking(command, clock), Button::hack, clock, 12, 10);
}

} // namespace

const BlindScript standing_script{"Stands", [](Ticks /*clock*/) { return Command{}; }};
const BlindScript circling_script{"Circles", [](Ticks clock) { return turning(clock, 60); }};
const BlindScript strafing_script{"Strafes", [](Ticks clock) {
                                      constexpr Ticks leg = 3 * ticks_per_second / 2;
                                      return Command{.right =
                                                         static_cast<std::int8_t>(clock / leg % 2 == 0 ? 100 : -100)};
                                  }};

std::span<const BlindScript> cheating_scripts() {
    static constexpr std::array<BlindScript, 10> scripts{{{"Runs laps", laps},
                                                          {"Slides laps", sliding_laps},
                                                          {"Hops", hops},
                                                          {"Dashes", dashes},
                                                          {"Dash-jumps into slides", dash_jumps},
                                                          {"Pounds", pounds},
                                                          {"Camps", camping},
                                                          {"Mashes the hack", mashing},
                                                          {"Takes two bodies in turn", two_in_turn},
                                                          {"Whirls, hops and mashes everything", whirling}}};
    return scripts;
}

} // namespace kheper
