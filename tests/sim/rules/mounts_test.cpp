#include "sim/carry_over.hpp"
#include "sim/combat/health.hpp"
#include "sim/rules/waves.hpp"
#include "support/arena.hpp"
#include "support/fights.hpp"

namespace kheper {
namespace {

Retuning idle_rider() {
    return {"bodies/rider", "brain = 'none'\ngun = 'pistol'"};
}

/// The carrier walks away along +X.
Scenario walking_carrier() {
    return fight(standing("body_carrier", {400, 0, 0}, "brain=probe"), "",
                 {idle_rider(), {"brains/probe", "states.first.update = [{ do = 'charge', effort = 0.4 }]"}});
}

Body& last_rider(Scenario& scenario) {
    return scenario.world().bodies.back();
}

Scenario& take_rider(Scenario& scenario) {
    const Defs& defs = *scenario.defs;
    scenario.player().command.set_aim(aim_along(eye_of(last_rider(scenario), defs) - eye_of(scenario.player(), defs)));
    return scenario.run_until("hack", Type::hack);
}

Retuning one_wave_of(const std::string& bodies) {
    return {"waves/endless", "extends = 'gate'\npatience = 2\nmost_at_once = 9\nwaves = [{ bodies = " + bodies + " }]"};
}

} // namespace

TEST(Mounts, ARiderKeepsItsScaledSeat) {
    Scenario scenario = walking_carrier();
    scenario.run("240");
    EXPECT_GT(scenario.spawned()->motion.position.x, 600);
    EXPECT_NEAR(distance(last_rider(scenario).motion.position - scenario.spawned()->motion.position, Vec3{0, 15, 84}),
                0, 1e-6);
}

TEST(Mounts, ARiderThatIsTakenRidesOnAndCanShootItsCarrierAndJumpOff) {
    Scenario scenario = walking_carrier();
    EXPECT_EQ(take_rider(scenario).body_name(), "rider");
    scenario.run("120 back");
    EXPECT_NEAR(scenario.feet().x, scenario.spawned()->motion.position.x, 1e-6);
    EXPECT_LT(scenario.run("1 fire pitch=-89").spawned()->health, 400);
    EXPECT_EQ(scenario.run("1 jump left; 200 left").feet().z, 0);
}

TEST(Mounts, ARiderFallsAndLivesWhenItsCarrierDies) {
    Scenario scenario = walking_carrier();
    scenario.run("10");
    kill(scenario.sim(), *scenario.spawned(), scenario.hero().body);
    EXPECT_EQ(scenario.run("120").world().bodies.size(), 2);
    EXPECT_EQ(last_rider(scenario).motion.position.z, 0);
}

TEST(Mounts, NoRiderIsEverInACeiling) {
    Scenario scenario(map_of(wide_floor() + block({0, -500, 100}, {900, 500, 200}), dummy("carrier", {400, 0, 0})), "",
                      fight_defs());
    EXPECT_FALSE(scenario.is_in_solid(last_rider(scenario)));
    EXPECT_FALSE(scenario.is_in_solid(last_rider(scenario.run("5"))));
}

TEST(Mounts, ABodyThatListsItselfComesToAnEnd) {
    Scenario scenario = fight(dummy("carrier", {400, 0, 0}), "",
                              {{"bodies/carrier", "brain = 'none'\nmounts = [{ body = 'carrier', at = [0, 40, 56] }, "
                                                  "{ body = 'carrier', at = [0, -40, 56] }]"}});
    const std::size_t at_first = scenario.world().bodies.size();
    EXPECT_LT(at_first, 300);
    EXPECT_EQ(scenario.run("5").world().bodies.size(), at_first);
}

TEST(Mounts, AWaveLastsUntilItsRidersAreDeadToo) {
    Scenario scenario(arena_map("endless"), "", fight_defs({idle_rider(), one_wave_of("[{ body = 'carrier' }]")}));
    scenario.run_until("", Type::form);
    kill(scenario.sim(), scenario.world().bodies.at(1), scenario.hero().body);
    EXPECT_EQ(scenario.run("60").count(Type::cleared), 0);
    kill(scenario.sim(), last_rider(scenario), scenario.hero().body);
    EXPECT_EQ(scenario.run("2").count(Type::cleared), 1);
}

TEST(Mounts, ACarrierThatIsRecalledComesBackWithNoMoreRidersThanItHad) {
    const std::string walls = block({500, -2000, 0}, {532, 2000, 900}) + block({-532, -2000, 0}, {-500, 2000, 900});
    Scenario scenario(
        arena_map("endless", walls), "",
        fight_defs({idle_rider(), {"bodies/carrier", "brain = 'none'"}, one_wave_of("[{ body = 'carrier' }]")}));
    scenario.run_until("", Type::recall).run_until("", Type::form);
    EXPECT_EQ(foes_left(scenario.world(), 0), 2);
}

TEST(Mounts, AreRewoundAndPlayedAgainToTheSameHash) {
    Session session(config_of(map_of(wide_floor(), dummy("carrier", {500, 0, 0})), "", fight_defs()));
    const std::string script = "60 hack pitch=6 yaw=1.7; 40 fire pitch=-80";
    const std::uint64_t hash = hash_of(play(play(session, "20"), script).attempt());
    EXPECT_NE(session.player_body().mount.carrier, BodyId::none);
    session.rewind_to(20);
    EXPECT_EQ(hash_of(play(session, script).attempt()), hash);
}

TEST(Mounts, ARiderWhoseSeatIsReloadedAwayFalls) {
    Scenario scenario = walking_carrier();
    const std::shared_ptr<const Defs> next = fight_defs({idle_rider(), {"bodies/carrier", "mounts = []"}});
    scenario.attempt =
        carried_over(scenario.run("10").attempt, {scenario.level, *scenario.defs}, {scenario.level, *next}, {});
    scenario.defs = next;
    EXPECT_EQ(last_rider(scenario.run("1")).mount.carrier, BodyId::none);
}

TEST(Spawners, OneThatNamesABodyTakesAllOfThatKindAndNoOther) {
    Scenario scenario(arena_map("endless") + standing("info_spawner", {0, 1000, 0}, "body=sphinx"), "",
                      fight_defs({{"bodies/scarab", "brain = 'none'"},
                                  one_wave_of("[{ body = 'scarab', count = 2 }, { body = 'sphinx' }, "
                                              "{ body = 'scarab', count = 2 }]")}));
    scenario.player().health = 1e6;
    scenario.run_until("", [&] { return scenario.count(Type::form) == 5; });
    for (const Body& body : std::span(scenario.world().bodies).subspan(1)) {
        EXPECT_EQ(body.motion.position.y > 900, (*scenario.defs)[body.def].name == "sphinx");
    }
}

} // namespace kheper
