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

TEST(Controls, AFriezeHasBindingsOfItsOwn) {
    const Settings settings;
    Controls frieze(settings, ModeDef{.plane = ModeDef::Plane::side_on});
    Controls descent(settings);
    for (Controls* controls : {&frieze, &descent}) {
        controls->handle({.type = Input::Type::press, .key = "Pad RT"});
        controls->handle({.type = Input::Type::press, .key = "Pad Left"});
    }
    const Command danced = frieze.next_command();
    EXPECT_EQ(danced.buttons, Buttons{Buttons::bit(Button::dash)});
    EXPECT_EQ(danced.stick(), (Vec2{-1, 0}));
    EXPECT_EQ(descent.next_command().buttons, Buttons{Buttons::bit(Button::fire)});
}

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

TEST(Controls, AStickHasARoundDeadZoneAndKeepsItsDirection) {
    const Settings settings;
    Controls controls(settings);
    const auto stick_at = [&](const Vec2& pull) {
        controls.handle({.type = Input::Type::move_stick, .motion = pull});
        return controls.next_command().stick();
    };
    for (int bearing = 0; bearing < 360; bearing += 7) {
        const Vec2 way = heading_of(bearing);
        EXPECT_EQ(stick_at(way * 0.149), Vec2{});
        EXPECT_LT(distance(stick_at(way * 0.55), way * 0.5), 0.01);
        EXPECT_LT(distance(stick_at(way * 1.2), way), 0.01);
    }
}

TEST(Controls, TheLookStickIsFinerNearItsMiddleAndTheSameAtAnyFrameRate) {
    const Settings settings;
    const auto turned = [&](double pull, int frames) {
        Controls controls(settings);
        controls.handle({.type = Input::Type::look_stick, .motion = {-pull, 0}});
        for (int frame = 0; frame < frames; ++frame) {
            controls.turn(0.5 / frames);
        }
        return controls.aim().yaw;
    };
    EXPECT_NEAR(turned(1, 15), 120, 1e-6);
    EXPECT_NEAR(turned(1, 500), 120, 1e-6);
    EXPECT_LT(turned(0.55, 30), 40);
}

TEST(Controls, AimIsDrawnAlongOnlyWhileThePlayerMovesOrLooks) {
    const Settings settings;
    Controls controls(settings);
    const AimAssist::Help help{.pace = 0.4, .pull = {1, 0}};
    controls.turn(0.01, help);
    EXPECT_EQ(controls.aim().yaw, 0);
    controls.handle({.type = Input::Type::move_stick, .motion = {1, 0}});
    controls.turn(0.01, help);
    EXPECT_EQ(controls.aim().yaw, 1);
    controls.handle({.type = Input::Type::motion, .motion = {-100, 0}});
    EXPECT_NEAR(controls.aim().yaw, 5.4, 1e-9) << "a mouse is not slowed unless that is asked for";
}

TEST(Controls, AToggledButtonIsHeldFromOnePressToTheNext) {
    const Settings settings{.slide = ButtonMode::toggle};
    Controls controls(settings);
    for (const bool is_held : {true, false, true}) {
        tap(controls, "C");
        for (int tick = 0; tick < 3; ++tick) {
            EXPECT_EQ(controls.next_command().buttons.has(Button::slide), is_held);
        }
    }
}

TEST(Controls, LookingAroundDoesNotStartTheClock) {
    const Settings settings;
    Controls controls(settings);
    controls.handle({.type = Input::Type::motion, .motion = {50, 0}});
    tap(controls, "F12");
    EXPECT_FALSE(controls.wants_to_act());
}

} // namespace kheper
