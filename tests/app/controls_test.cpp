#include "app/controls.hpp"

#include <gmock/gmock.h>

namespace kheper {
namespace {

void tap(Controls& controls, const std::string& key) {
    controls.handle({.type = Input::Type::press, .key = key});
    controls.handle({.type = Input::Type::release, .key = key});
}

std::string jumps_in_next(Controls& controls, int ticks) {
    std::string pattern;
    while (std::ssize(pattern) < ticks) {
        pattern += controls.next_command().buttons.has(Button::jump) ? 'J' : '.';
    }
    return pattern;
}

} // namespace

TEST(Faults, ATapShorterThanATickIsNotLostNorAreTwoInOneFrame) {
    const Settings settings;
    Controls controls(settings);
    tap(controls, "Space");
    EXPECT_TRUE(controls.wants_to_act());
    EXPECT_EQ(jumps_in_next(controls, 3), "J..");
    tap(controls, "Space");
    controls.handle({.type = Input::Type::press, .key = "Space"});
    EXPECT_EQ(jumps_in_next(controls, 5), "J.JJJ");
    controls.handle({.type = Input::Type::release, .key = "Space"});
    tap(controls, "Space");
    EXPECT_EQ(jumps_in_next(controls, 4), ".J..");
}

TEST(Faults, LeavingTheWindowLetsGoOfEveryKeyAndKeepsTheView) {
    const Settings settings;
    Controls controls(settings);
    controls.set_aim({30, 10});
    controls.handle({.type = Input::Type::press, .key = "W"});
    EXPECT_EQ(controls.next_command().ahead, 100);
    controls.handle({.type = Input::Type::focus_lost});
    EXPECT_EQ(controls.next_command(), (Command{.yaw = 3000, .pitch = 1000}));
}

TEST(Faults, ManyTinyMouseMotionsAreAllSummed) {
    const Settings settings{.sensitivity = 0.01};
    Controls controls(settings);
    for (int motion = 0; motion < 10000; ++motion) {
        controls.handle({.type = Input::Type::motion, .motion = {1, -1}});
        if (motion % 7 == 0) {
            controls.next_command();
        }
    }
    EXPECT_EQ(controls.next_command(), (Command{.yaw = -220, .pitch = 220}));
}

TEST(Controls, LookingAroundDoesNotStartTheClock) {
    const Settings settings;
    Controls controls(settings);
    controls.handle({.type = Input::Type::motion, .motion = {50, 0}});
    tap(controls, "F12");
    EXPECT_FALSE(controls.wants_to_act());
}

} // namespace kheper
