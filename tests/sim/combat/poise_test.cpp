#include "sim/combat/health.hpp"
#include "support/fights.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace kheper {
namespace {

bool can_mark(Scenario& scenario) {
    return aim_and_run(scenario, 0, "1").hero().hack.marked != BodyId::none;
}

/// Stands still, winds up for a second, and fires.
Retuning slow_shooter() {
    return {"brains/probe", R"(
        states.first = { update = [{ do = "face_foe" }], transitions = [{ when = "sees_foe", after = 0.25, to = "second" }] }
        [states.second]
        stance = "winding_up"
        update = [{ do = "face_foe" }]
        exit = [{ do = "fire" }]
        transitions = [{ after = 1, to = "first" }])"};
}

Scenario facing_shooter(std::string_view body, double range, std::vector<Retuning> changes = {}) {
    changes.push_back(slow_shooter());
    return fight(standing(fmt::format("body_{}", body), {range, 0, 0}, "brain=probe; angle=180"), "", changes);
}

void wound(Scenario& scenario, double damage) {
    hurt(scenario.sim(), *scenario.spawned(), damage, scenario.hero().body, {Cause::shot});
}

/// By one shot of a pistol, aimed at that place.
double harm_to_guard(const std::string& anatomy, const Vec3& place, std::string_view keys = "") {
    Scenario scenario = fight(dummy("medjay", {300, 0, 0}, keys), "", {{"bodies/medjay", anatomy}});
    scenario.player().command.set_aim(aim_along(place - eye_of(scenario.player(), *scenario.defs)));
    return 80 - scenario.run("1 fire").spawned()->health;
}

} // namespace

TEST(Ward, StopsTheHackUntilDamageBreaksItAndThenComesBack) {
    Scenario scenario = fight(dummy("mason", {400, 0, 0}));
    EXPECT_EQ(scenario.run("40 hack").count(Type::ward_block), 1);
    EXPECT_EQ(scenario.count(Type::hack), 0);
    EXPECT_FALSE(can_mark(scenario.run("1 fire; 40")));
    EXPECT_EQ(scenario.run("1 fire").count(Type::ward_break), 1);
    EXPECT_TRUE(can_mark(scenario.run("470")));
    EXPECT_FALSE(can_mark(scenario.run("10")));
}

TEST(Ward, OutlastsHitsThatAreFarApart) {
    Scenario scenario = fight(dummy("mason", {400, 0, 0}));
    EXPECT_EQ(scenario.run("1 fire; 400; 1 fire; 400; 1 fire").count(Type::ward_break), 0);
}

TEST(Ward, BreaksToAParryOrAPoundHoweverWeak) {
    const Retuning stubborn{"bodies/mason", "poise = 0"};
    Scenario parried = facing_shooter("mason", 80, {stubborn});
    EXPECT_EQ(parried.run_until("", Type::wind_up).run("20 melee").count(Type::ward_break), 1);
    Scenario idle = fight(dummy("mason", {80, 0, 0}), "", {stubborn});
    EXPECT_EQ(idle.run("20 melee").count(Type::ward_break), 0);
    Scenario pounded = fight(dummy("mason", {150, 0, 0}), "", {stubborn});
    EXPECT_EQ(pounded.place({0, 0, 200}).run_until("slide", Type::slam).count(Type::ward_break), 1);
}

TEST(Ward, APressThatWaitedForOneDoesNotStepOutWhenTheBodyDies) {
    Scenario scenario = fight(dummy("mason", {400, 0, 0}), "medjay", {{"bodies/mason", "poise = 0"}});
    scenario.run_until("hack fire", Type::death);
    EXPECT_EQ(scenario.run("240 hack").count(Type::step_out), 0);
    EXPECT_EQ(scenario.run("1; 240 hack").count(Type::step_out), 1);
}

TEST(Scale, AGiantsSwingReachesAFoeAtItsFeet) {
    Scenario scenario =
        fight(standing("body_ammit", {400, 0, 0}, "angle=180"), "", {{"bodies/ammit", "scale = 5\nability = 'none'"}});
    EXPECT_LT(scenario.run_until("", Type::hurt).player().health, 100);
}

TEST(Surge, IsNotGivenByABodyThatThePlayerSummoned) {
    Scenario scenario = fight("", "lector");
    scenario.run("1 ability2").run_until("", Type::form).run("30");
    const Body& ibis = scenario.world().bodies.back();
    const Aim aim = aim_along(box_of(ibis, *scenario.defs).centre() - eye_of(scenario.player(), *scenario.defs));
    scenario.run_until(fmt::format("hack yaw={:.1f} pitch={:.1f}", aim.yaw, aim.pitch), Type::hack);
    EXPECT_EQ(scenario.player().timers.surge, 0);
}

TEST(Ward, IsLiftedOrGivenByTheMap) {
    Scenario lifted = fight(dummy("mason", {400, 0, 0}, "warded=0"));
    EXPECT_TRUE(can_mark(lifted));
    Scenario given = fight(dummy("medjay", {400, 0, 0}, "warded=1"));
    EXPECT_FALSE(can_mark(given));
    EXPECT_TRUE(can_mark(given.run("40 fire")));
}

TEST(Ward, ABodyThatIsNotHackableIsNeverTakenNorCharmed) {
    Scenario scenario = fight(dummy("mason", {400, 0, 0}), "trickster", {{"bodies/mason", "hackable = false"}});
    wound(scenario, 100);
    EXPECT_EQ(scenario.run("40 hack ability2").count(Type::hack), 0);
    EXPECT_EQ(scenario.count(Type::charm), 0);
}

TEST(Ward, HoldingTheHackWhileShootingTakesThatBodyAndNotOneBesideIt) {
    Scenario scenario = fight(dummy("mason", {600, 0, 0}) + dummy("medjay", {600, 60, 0}));
    EXPECT_EQ(scenario.run_until("hack fire", Type::hack).body_name(), "mason");
}

TEST(Ward, HoldingTheHackOnOneIsNotSteppingOut) {
    Scenario scenario = fight(dummy("mason", {600, 0, 0}), "medjay");
    EXPECT_EQ(scenario.run("300 hack").count(Type::step_out), 0);
    EXPECT_EQ(scenario.run("1 yaw=180; 130 hack yaw=180").count(Type::step_out), 1);
}

TEST(Ward, IsLentToAlliesForAWhileButNotWhileOneIsBroken) {
    const Retuning blesser{"brains/probe", "states.first.update = [{ do = 'ability2' }]"};
    const Retuning blessing{"bodies/priest", "ability2 = 'blessing'"};
    Scenario scenario = fight(dummy("medjay", {400, 0, 0}) + standing("body_priest", {400, 200, 0}, "brain=probe"), "",
                              {blesser, blessing});
    EXPECT_FALSE(can_mark(scenario.run("5")));
    EXPECT_FALSE(scenario.spawned(1)->is_warded());
    EXPECT_TRUE(can_mark(scenario.run("240")));
    EXPECT_FALSE(can_mark(scenario.run_until("", Type::ward)));
    wound(scenario, 40);
    EXPECT_TRUE(can_mark(scenario.run("400")));
}

TEST(Stagger, BreaksAWindUpWhichMustBeginAgain) {
    Scenario scenario = facing_shooter("medjay", 400);
    wound(scenario.run_until("", Type::wind_up).run("100"), 40);
    EXPECT_EQ(scenario.count(Type::stagger), 1);
    EXPECT_EQ(brain_state(scenario), "first");
    EXPECT_GE(std::ssize(scenario.run_until("", Type::fire).motions), to_ticks(0.5 + 0.25 + 1) - 1);
}

TEST(Stagger, CannotComeAgainUntilTheBodyIsSteady) {
    Scenario scenario = fight(dummy("ammit", {400, 0, 0}), "", {{"bodies/ammit", "poise = 0.05"}});
    EXPECT_EQ(scenario.run("235 fire").count(Type::stagger), 1);
    EXPECT_EQ(scenario.run("30 fire").count(Type::stagger), 1);
}

TEST(Stagger, NeverTakesThePlayersControl) {
    Scenario scenario = fight(dummy("medjay", {400, 0, 0}));
    hurt(scenario.sim(), scenario.player(), 90, scenario.spawned()->id, {Cause::pound});
    EXPECT_EQ(scenario.count(Type::stagger), 0);
}

TEST(Parry, OfAWindUpStaggersAndGivesStamina) {
    Scenario scenario = facing_shooter("medjay", 70);
    scenario.run_until("", Type::wind_up).motion().states.stamina = {};
    EXPECT_EQ(scenario.run("20 melee").count(Type::parry), 1);
    EXPECT_EQ(scenario.count(Type::stagger), 1);
    EXPECT_EQ(scenario.motion().states.stamina.charges, 1);
}

TEST(Parry, OfAShotSendsItBackStrongerAndGivesStamina) {
    Scenario scenario = facing_shooter("medjay", 500, {{"bodies/medjay", "gun = 'spit'"}});
    const std::vector<Projectile>& shots = scenario.world().projectiles;
    scenario.run_until("", [&] { return !shots.empty() && shots.front().position.x < 110; });
    scenario.motion().states.stamina = {};
    EXPECT_EQ(scenario.run("1 melee; 70").count(Type::parry), 1);
    EXPECT_EQ(scenario.motion().states.stamina.charges, 1);
    EXPECT_EQ(scenario.player().health, 100);
    EXPECT_EQ(scenario.spawned()->health, 80 - 2 * 8);
}

TEST(Parry, FailsJustAfterASwingAtNothing) {
    for (const bool is_mashing : {false, true}) {
        Scenario scenario =
            facing_shooter("medjay", 900, {{"bodies/medjay", "gun = 'spit'"}, {"rules/game", "parry.whiff = 0.65"}});
        const std::vector<Projectile>& shots = scenario.world().projectiles;
        const auto is_within = [&](double range) { return !shots.empty() && shots.front().position.x < range; };
        scenario.run_until("", [&] { return is_within(380); }).run(is_mashing ? "1 melee" : "1");
        scenario.run_until("", [&] { return is_within(110); });
        EXPECT_EQ(scenario.run("1 melee; 40").count(Type::parry), is_mashing ? 0 : 1);
        EXPECT_EQ(scenario.count(Type::melee), 1);
    }
}

TEST(Parry, AnEnemySendsThePlayersShotBackAtAnEnemysStrength) {
    Scenario scenario = fight(standing("body_medjay", {400, 0, 0}, "brain=probe; angle=180"), "spitting_scarab",
                              {{"guns/spit", "enemy_use.power = 0.5"},
                               {"melee/khopesh", "trigger = { wind_up = 0, interval = 0.05, lunge = 0 }"},
                               {"brains/probe", "states.first.update = [{ do = 'face_foe' }, { do = 'melee' }]"}});
    EXPECT_EQ(scenario.run("1 fire pitch=4").run_until("", Type::hurt).player().health, 40 - 4);
}

TEST(Parry, IsNotGivenToSwingsThatNeverPause) {
    Scenario scenario =
        facing_shooter("medjay", 70, {{"rules/game", "parry.whiff = 0.65"}, {"melee/fist", "effects = []"}});
    EXPECT_EQ(scenario.run("600 melee").count(Type::parry), 0);
    EXPECT_GT(scenario.count(Type::wind_up), 0);
}

TEST(Parry, BattingOnesOwnGrenadeIsNone) {
    Scenario scenario = fight("", "", {{"abilities/grenade", "delivery = { speed = 100, gravity = 0 }"}});
    EXPECT_EQ(scenario.run("1 ability; 20; 20 melee").count(Type::bat), 1);
    EXPECT_EQ(scenario.count(Type::parry), 0);
}

TEST(HitVolumes, AWeakPointMultipliesAShotAndArmourLessensIt) {
    const std::string anatomy = "hit_volumes = [{ at = [0, 0, 52], size = [16, 16, 8], damage = 2 }, "
                                "{ at = [0, 0, 30], size = [32, 32, 12], damage = 0.25 }]";
    EXPECT_EQ(harm_to_guard(anatomy, {300, 0, 52}), 40);
    EXPECT_EQ(harm_to_guard(anatomy, {300, 0, 30}), 5);
    EXPECT_EQ(harm_to_guard(anatomy, {300, 0, 10}), 20);
}

TEST(HitVolumes, OneOutsideTheBoxIsHitOnlyIfItSticksOutAndTurnsWithTheBody) {
    const auto arm = [](bool sticks_out) {
        return fmt::format("hit_volumes = [{{ at = [0, 200, 30], size = [20, 20, 20], sticks_out = {} }}]", sticks_out);
    };
    EXPECT_EQ(harm_to_guard(arm(true), {300, 200, 30}), 20);
    EXPECT_EQ(harm_to_guard(arm(false), {300, 200, 30}), 0);
    EXPECT_EQ(harm_to_guard(arm(true), {300, 200, 30}, "angle=180"), 0);
    EXPECT_EQ(harm_to_guard(arm(true), {300, -200, 30}, "angle=180"), 20);
}

TEST(HitVolumes, ShotsPassThroughABoxThatIsNotHit) {
    const std::string core =
        "box_is_hit = false\nhit_volumes = [{ at = [0, 0, 40], size = [10, 10, 10], sticks_out = true }]";
    EXPECT_EQ(harm_to_guard(core, {300, 0, 40}), 20);
    EXPECT_EQ(harm_to_guard(core, {300, 0, 15}), 0);
}

TEST(HitVolumes, GrowWithTheBodysScale) {
    EXPECT_EQ(harm_to_guard("scale = 3", {300, 0, 53 * 3}), 40);
    EXPECT_EQ(harm_to_guard("scale = 3", {300, 40, 100}), 20);
    EXPECT_EQ(harm_to_guard("", {300, 40, 100}), 0);
    Scenario giant =
        fight(entity("func_wall", "", block({300, -99, 100}, {400, 99, 200})), "", {{"bodies/vessel", "scale = 2"}});
    EXPECT_NEAR(giant.run("200 forward").feet().x, 300 - 32, 0.1);
}

TEST(HitVolumes, ThePlayerHasNoWeakPoint) {
    Scenario scenario =
        facing_shooter("medjay", 300,
                       {{"bodies/medjay", "gun = 'pistol'"},
                        {"bodies/vessel", "hit_volumes = [{ at = [0, 0, 28], size = [32, 32, 56], damage = 2 }]"}});
    EXPECT_EQ(scenario.run_until("", Type::hurt).player().health, 80);
}

TEST(Dash, IsUntouchableAtFirstButNotAgainstTheLevel) {
    Scenario scenario = fight(dummy("medjay", {0, 400, 0}));
    const auto health_after_blow = [&](BodyId by) {
        hurt(scenario.sim(), scenario.player(), 10, by);
        return scenario.player().health;
    };
    scenario.run("5 dash");
    EXPECT_EQ(health_after_blow(scenario.spawned()->id), 100);
    EXPECT_EQ(health_after_blow(BodyId::none), 90);
    scenario.run("10");
    EXPECT_EQ(health_after_blow(scenario.spawned()->id), 80);
}

TEST(Dash, GoesThroughAShot) {
    Scenario scenario = facing_shooter("medjay", 600, {{"bodies/medjay", "gun = 'spit'"}});
    const std::vector<Projectile>& shots = scenario.world().projectiles;
    scenario.run_until("", [&] { return !shots.empty() && shots.front().position.x < 70; });
    EXPECT_EQ(scenario.run("30 dash").player().health, 100);
    EXPECT_LT(shots.at(0).position.x, 0);
}

TEST(DashJump, KeepsMostOfTheSpeedForOneMoreCharge) {
    Scenario scenario = fight("");
    EXPECT_EQ(scenario.run("5 dash; 1 jump; 10").count(Type::dash_jump), 1);
    EXPECT_NEAR(scenario.speed(), 900, 1e-6);
    EXPECT_EQ(scenario.motion().states.stamina.charges, 1);
}

TEST(DashJump, IsAnOrdinaryJumpWithNoChargeLeft) {
    Scenario scenario = fight("");
    scenario.motion().states.stamina = {.charges = 1};
    EXPECT_EQ(scenario.run("5 dash; 1 jump; 10").count(Type::jump), 1);
    EXPECT_NEAR(scenario.speed(), 400, 1e-6);
}

} // namespace kheper
