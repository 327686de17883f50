#include "replay/script.hpp"
#include "replay/tick_clock.hpp"
#include "support/scenario.hpp"

namespace kheper {

TEST(Scripts, OnlyAimOutlastsItsLine) {
    const Script script =
        or_throw(parse_script("# north\n2 forward yaw=90 # go\n\n1 jump pitch=-45\n1 move=0.5,-1", "s"));
    ASSERT_EQ(script.length(), 4);
    EXPECT_EQ(script.command_at(1, {10, 20}), (Command{.ahead = 100, .yaw = 9000, .pitch = 2000}));
    EXPECT_EQ(script.command_at(2, {}),
              (Command{.buttons = {Buttons::bit(Button::jump)}, .yaw = 9000, .pitch = -4500}));
    EXPECT_EQ(script.command_at(3, {}), (Command{.right = 50, .ahead = -100, .yaw = 9000, .pitch = -4500}));
    EXPECT_EQ(script.command_at(4, {}), (Command{.yaw = 9000, .pitch = -4500}));
}

TEST(Scripts, AButtonOnTwoLinesInARowIsOnePress) {
    EXPECT_EQ(Scenario(map_of(wide_floor())).run("5 jump; 5 jump forward").count(Type::double_jump), 0);
    EXPECT_EQ(Scenario(map_of(wide_floor())).run("5 jump; 1; 5 jump").count(Type::double_jump), 1);
}

TEST(Scripts, ReadTheSameHoweverTheyWereSaved) {
    for (const char* text : {"\xEF\xBB\xBF"
                             "5 forward\r\n6 jump\r\n",
                             "5\tFORWARD \r6 Jump", "  5 forward\n\n6 jump\n\n"}) {
        const Script script = or_throw(parse_script(text, "s"));
        EXPECT_EQ(script.length(), 11);
        EXPECT_EQ(script.command_at(4, {}).ahead, 100);
        EXPECT_TRUE(script.command_at(5, {}).buttons.has(Button::jump));
    }
}

TEST(Scripts, MistakesAreNamedWithTheirLine) {
    for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
             {"1\r\n\r\n5 jmup", "s:3: unknown input 'jmup'; the nearest is 'jump'"},
             {"forward", "s:1: a line starts with a whole number of ticks, not 'forward'"},
             {"1.5 forward", "s:1: a line starts with a whole number"},
             {"-1", "s:1: a line starts with a whole number"},
             {"1 yaw=north", "s:1: yaw= takes a number"},
             {"1 pitch=91", "s:1: pitch= takes a number from -90 to 90"},
             {"1 move=1", "s:1: move= takes two numbers"},
             {"1728000\n1", "s:2: the script is longer than"}}) {
        EXPECT_THAT(parse_script(text, "s").error().text(), HasSubstr(expected));
    }
}

TEST(Faults, TheSameCommandsGiveTheSameResultAtAnyFrameRate) {
    const std::string map = map_of(wide_floor(), standing("body_medjay", {900, 300, 0}, "angle=180"));
    const std::string inputs =
        "40 forward\n1 jump forward\n30 left yaw=40 fire\n1 dash\n200 slide\n208 jump right fire";
    const Script script = or_throw(parse_script(inputs, "s"));
    const std::uint64_t expected = hash_of(Scenario(map).run(inputs).attempt);
    for (const int frames_a_second : {30, 60, 144, 1000}) {
        Scenario scenario(map);
        TickClock clock;
        clock.advance(tick_seconds / 2);
        for (int frame = 0; frame < 4 * frames_a_second; ++frame) {
            for (Ticks due = clock.advance(1.0 / frames_a_second); due > 0; --due) {
                scenario.advance(script.command_at(scenario.attempt.clock, scenario.player().command.aim()));
            }
        }
        EXPECT_EQ(hash_of(scenario.attempt), expected) << frames_a_second;
    }
}

} // namespace kheper
