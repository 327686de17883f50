#include "sim/carry_over.hpp"
#include "support/fights.hpp"

#include <fmt/core.h>

#include <set>

namespace kheper {
namespace {

Scenario with_brain(const std::string& brain, std::string_view others = "", std::string_view body = "medjay") {
    return fight(standing(fmt::format("body_{}", body), {400, 0, 0}, "brain=probe") + std::string(others), "",
                 {{"brains/probe", brain}, {"bodies/rider", "brain = 'none'"}});
}

Retuning waiting_brain(std::string_view condition) {
    return {"brains/probe", fmt::format("states.first.transitions = [{{ {}, to = 'second' }}]", condition)};
}

/// Whether the condition does not hold at first, and does after `change`.
bool comes_true(std::string_view condition, const std::function<void(Scenario&)>& change,
                std::string_view body = "medjay") {
    Scenario scenario = with_brain(waiting_brain(condition).text,
                                   dummy("priest", {400, 200, 0}) + dummy("priest", {400, 900, 0}), body);
    EXPECT_EQ(brain_state(scenario.run("30 yaw=90")), "first") << condition;
    change(scenario);
    return brain_state(scenario.run("15")) == "second";
}

/// Of a hundred bodies.
int how_many_take(std::string_view condition, const std::string& difficulty = "normal") {
    std::string crowd;
    for (int index = 0; index < 100; ++index) {
        crowd += standing("body_scarab", {400 + index % 10 * 50, index / 10 * 50, 0}, "brain=probe");
    }
    Scenario scenario = fight(crowd, "", {waiting_brain(condition)});
    scenario.world().difficulty = difficulty_of({.difficulty = difficulty}, *scenario.defs);
    return scenario.run("30").count(Type::transition);
}

auto leave_health(int index, double health) {
    return [=](Scenario& scenario) { scenario.spawned(index)->health = health; };
}

} // namespace

TEST(Conditions, OnHealthAndAllies) {
    EXPECT_TRUE(comes_true("when = 'health_below', share = 0.5", leave_health(0, 39)));
    EXPECT_FALSE(comes_true("when = 'health_below', share = 0.5", leave_health(0, 40)));
    EXPECT_TRUE(comes_true("when = 'ally_hurt', share = 0.5, distance = 300", leave_health(1, 30)));
    EXPECT_FALSE(comes_true("when = 'ally_hurt', share = 0.5, distance = 300", leave_health(2, 30)));
    EXPECT_TRUE(comes_true("when = 'allies_below', count = 2", leave_health(2, 0)));
    EXPECT_FALSE(comes_true("when = 'allies_below', count = 1, distance = 300", leave_health(2, 0)));
    const auto kill_rider = [](Scenario& scenario) { scenario.world().bodies.back().health = 0; };
    EXPECT_TRUE(comes_true("when = 'mounts_below', count = 1", kill_rider, "carrier"));
    EXPECT_FALSE(comes_true("when = 'mounts_below', count = 1", leave_health(1, 0), "carrier"));
}

TEST(Conditions, OnWhereTheFoeIsAndAims) {
    const auto jump = [](Scenario& scenario) { scenario.run("1 jump"); };
    EXPECT_TRUE(comes_true("when = 'foe_in_air'", jump));
    EXPECT_FALSE(comes_true("when = 'foe_above', distance = 100", jump));
    EXPECT_TRUE(comes_true("when = 'foe_above', distance = 100", [](Scenario& s) { s.place({0, 0, 200}); }));
    EXPECT_TRUE(comes_true("when = 'aimed_at'", [](Scenario& s) { s.run("1 yaw=3"); }));
    EXPECT_FALSE(comes_true("when = 'aimed_at'", [](Scenario& s) { s.run("1 yaw=9"); }));
    EXPECT_TRUE(comes_true("when = 'in_air'", [](Scenario& s) {
        s.spawned()->motion = motion_at({400, 0, 200}, (*s.defs)[s.spawned()->def].moves);
    }));
}

TEST(Conditions, AllMustHoldAndNotTurnsOneRound) {
    const char* both = "when = 'health_below', share = 0.5, all = [{ when = 'ally_hurt', share = 0.5, not = true }]";
    EXPECT_TRUE(comes_true(both, leave_health(0, 10)));
    EXPECT_FALSE(comes_true(both, [](Scenario& s) { s.spawned(0)->health = s.spawned(1)->health = 10; }));
    EXPECT_TRUE(comes_true("when = 'foe_within', distance = 600, not = true, after = 0.2",
                           [](Scenario& s) { s.place({-400, 0, 0}); }));
}

TEST(Conditions, AChanceIsRolledOnceInAStateByEachBodyAndCunningGoesByDifficulty) {
    EXPECT_NEAR(how_many_take("when = 'chance', share = 0.3"), 30, 13);
    EXPECT_EQ(how_many_take("when = 'chance', share = 0.3", "hard"), how_many_take("when = 'chance', share = 0.3"));
    EXPECT_NEAR(how_many_take("when = 'cunning', share = 0.3", "easy"), 15, 11);
    EXPECT_NEAR(how_many_take("when = 'cunning', share = 0.3", "hard"), 60, 14);
}

TEST(Transitions, FromAnyStateComeFirstAndThoseMarkedOnceNeverAgain) {
    for (const bool once : {true, false}) {
        Scenario scenario = with_brain(fmt::format(R"(
            transitions = [{{ to = "second", once = {} }}]
            states.never = {{}}
            states.first.transitions = [{{ when = "lost_foe", to = "never" }}]
            states.second.transitions = [{{ after = 0.25, to = "first" }}])",
                                                   once));
        EXPECT_EQ(brain_state(scenario.run("1")), "second");
        EXPECT_EQ(scenario.run("120").count(Type::transition), once ? 1 : 6);
    }
}

TEST(Transitions, OneMarkedOnceDoesNotComeAgainAfterThePlayerHasHadTheBody) {
    Scenario scenario = with_brain("transitions = [{ to = 'second', once = true }]");
    take_body(scenario).run("1").run_until("hack pitch=80", Type::step_out);
    EXPECT_EQ(brain_state(scenario.run("200")), "first");
}

TEST(Transitions, AStaggerDoesNotUndoAPhaseThatBeganDuringAWindUp) {
    Scenario scenario = with_brain(R"(
        transitions = [{ when = "health_below", share = 0.9, once = true, to = "roar" }]
        states.first.transitions = [{ to = "second" }]
        states.second.stance = "winding_up"
        states.roar.stance = "winding_up")");
    EXPECT_EQ(brain_state(scenario.run("20; 1 fire; 5")), "roar");
    EXPECT_EQ(brain_state(scenario.run_until("fire", Type::stagger)), "roar");
}

TEST(BrainSignals, PassBetweenBrainsAndAreUsedUp) {
    Scenario scenario = with_brain(R"(
        states.call.enter = [{ do = "signal", name = "help" }]
        states.first.transitions = [{ when = "health_below", share = 0.9, to = "call" }, { when = "signalled", name = "help", to = "second" }]
        states.second.transitions = [{ after = 0.25, to = "first" }])",
                                   standing("body_medjay", {400, 900, 0}, "brain=probe"));
    EXPECT_EQ(brain_state(scenario.run("1 fire; 5"), 1), "second");
    EXPECT_EQ(brain_state(scenario.run("40"), 1), "first");
}

TEST(BrainSignals, ComeFromTheMapAndGoToIt) {
    Scenario scenario =
        with_brain(R"(
        states.first.transitions = [{ when = "signalled", name = "wake", to = "second" }]
        states.second.enter = [{ do = "signal", name = "gate" }])",
                   entity("trigger_once", "target=wake", block({100, -99, 0}, {120, 99, 99})) +
                       entity("func_door", "targetname=gate; angle=-1; wait=-1", block({0, 300, 0}, {64, 332, 99})));
    EXPECT_THAT(scenario.level.warnings, testing::Each(testing::Field(&Error::cause, HasSubstr("finish"))));
    EXPECT_EQ(scenario.run("60").world().machines.at(0).offset, Vec3{});
    EXPECT_GT(scenario.run("50 forward; 60").world().machines.at(0).offset.z, 0);
}

TEST(BrainSignals, OneThatHasComeKeepsItsNameWhenTheBrainIsReloaded) {
    const auto brain = [](std::string_view earlier) {
        return fmt::format("states.wrong = {{}}\nstates.first.transitions = [{}{{ when = 'signalled', name = 'wake', "
                           "after = 1, to = 'second' }}]",
                           earlier);
    };
    Scenario scenario = with_brain(brain(""), entity("trigger_once", "target=wake", block({-9, -9, 0}, {9, 9, 99})));
    const std::shared_ptr<const Defs> next =
        fight_defs({{"brains/probe", brain("{ when = 'signalled', name = 'other', to = 'wrong' }, ")}});
    scenario.attempt =
        carried_over(scenario.run("10").attempt, {scenario.level, *scenario.defs}, {scenario.level, *next}, {});
    scenario.defs = next;
    EXPECT_EQ(brain_state(scenario.run("120")), "second");
}

TEST(Equip, PicksEachWeaponOfItsListAndThePlayerGetsTheLast) {
    Scenario scenario = with_brain(R"(
        states.first.transitions = [{ to = "second" }]
        states.second.enter = [{ do = "equip", from = [{ gun = "disc" }, { gun = "lightning" }] }]
        states.second.transitions = [{ to = "first" }])");
    std::set<std::string> guns;
    for (int tick = 0; tick < 40; ++tick) {
        guns.insert((*scenario.defs)[scenario.run("1").spawned()->kit.gun.def].name);
    }
    EXPECT_THAT(guns, testing::ElementsAre("disc", "lightning"));
    EXPECT_TRUE(guns.contains((*scenario.defs)[take_body(scenario).player().kit.gun.def].name));
}

} // namespace kheper
