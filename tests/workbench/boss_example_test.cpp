// The mod in examples/boss, which the manual's page on brains is built on.
#include "support/fights.hpp"
#include "support/sandbox.hpp"

#include <fmt/core.h>

#include <set>

namespace kheper {
namespace {

Path boss_mod() {
    return source_folder() / "examples/boss";
}

std::shared_ptr<const Defs> boss_defs() {
    static const auto defs = std::make_shared<const Defs>(or_throw(load_defs({source_folder() / "data", boss_mod()})));
    return defs;
}

Scenario in_gatehouse() {
    return Scenario(or_throw(read_file(boss_mod() / "levels/gatehouse.map", 1)), "", boss_defs());
}

Body* nearest_enemy(Scenario& scenario, std::string_view kind) {
    Body* nearest = nullptr;
    const auto range = [&](const Body& body) { return distance(body.motion.position, scenario.feet()); };
    for (Body& body : scenario.world().bodies) {
        if ((*scenario.defs)[body.def].name == kind && body.team == Team::enemies && body.timers.resist == 0 &&
            (nearest == nullptr || range(body) < range(*nearest))) {
            nearest = &body;
        }
    }
    return nearest;
}

/// One tick of holding `inputs`, aimed just above that body's eye.
void play_against(Scenario& scenario, const Body& body, std::string_view inputs) {
    const Aim aim = aim_along(eye_of(body, *scenario.defs) + up * 4.0 - eye_of(scenario.player(), *scenario.defs));
    scenario.run(fmt::format("1 {} yaw={:.2f} pitch={:.2f}", inputs, aim.yaw, aim.pitch));
}

} // namespace

TEST(BossExample, ChecksWithNoWarningAndIsQuotedTrulyInTheManual) {
    const Sandbox::Ran check = Sandbox().shell(fmt::format("kheper check '{}'", boss_mod().string()));
    EXPECT_EQ(check.status, 0);
    EXPECT_THAT(check.out + check.err, testing::Not(HasSubstr("warning")));
    const std::string page = or_throw(read_file(source_folder() / "docs/brains.md", 1));
    EXPECT_THAT(page, HasSubstr(or_throw(read_file(boss_mod() / "bodies/gatekeeper.toml", 1))));
}

TEST(BossExample, AtHalfHealthTheBossCallsMineLayersAndChangesGuns) {
    Scenario scenario = in_gatehouse();
    scenario.player().health = 1e6;
    const auto weapons_used = [&](std::string_view kind) {
        std::set<std::string> names;
        for (const Event& event : scenario.events) {
            const auto* shot = event.get_if<payload::Shot>();
            if (shot != nullptr && (*scenario.defs)[scenario.world().find(event.body)->def].name == kind) {
                names.insert((*scenario.defs)[shot->weapon].name);
            }
        }
        return names;
    };
    for (Body& body : scenario.world().bodies) {
        body.timers.grace = body.team == Team::enemies ? forever : 0;
    }
    scenario.run("1200");
    EXPECT_THAT(weapons_used("gatekeeper"), testing::ElementsAre("boulder"));
    EXPECT_THAT(weapons_used("lantern"), testing::ElementsAre("arc_lamp"));
    EXPECT_THAT(weapons_used("sapper"), testing::IsEmpty());
    scenario.spawned()->health *= 0.4;
    scenario.run("3600");
    EXPECT_GE(weapons_used("gatekeeper").size(), 3);
    EXPECT_THAT(weapons_used("sapper"), testing::ElementsAre("boomerang", "snare"));
    EXPECT_GT(scenario.count(Type::trip), 0);
}

TEST(BossExample, TheLampChainsAndTheBoomerangHitsBothWays) {
    const std::string pair = map_of(wide_floor(), dummy("sapper", {300, 0, 0}) + dummy("sapper", {300, 200, 0}));
    Scenario lamp(pair, "lantern", boss_defs());
    EXPECT_EQ(lamp.run("1 fire").count(Type::hurt), 2);
    Scenario boomerang(pair, "sapper", boss_defs());
    EXPECT_EQ(boomerang.run("1 fire pitch=-1.5; 240").count(Type::hurt), 2);
    EXPECT_EQ(boomerang.count(Type::caught), 1);
}

TEST(BossExample, IsWonByTakingTheLanternAndThenASapper) {
    Scenario scenario = in_gatehouse();
    std::set<std::string> bodies;
    while (scenario.spawned() != nullptr && scenario.attempt.clock < to_ticks(90)) {
        const Weapon& gun = scenario.player().kit.gun;
        const Body* lantern = bodies.contains("lantern") ? nullptr : nearest_enemy(scenario, "lantern");
        const Body* sapper = nearest_enemy(scenario, "sapper");
        const bool is_spent = gun.magazine + gun.reserve == 0 || scenario.player().health < 35;
        const std::string weave = scenario.attempt.clock / 70 % 2 == 0 ? "left" : "right";
        if (lantern != nullptr) {
            play_against(scenario, *lantern, weave + " hack fire");
        } else if (is_spent && sapper != nullptr) {
            play_against(scenario, *sapper, scenario.attempt.clock % 2 == 0 ? weave + " hack" : weave);
        } else {
            play_against(scenario, *scenario.spawned(), weave + " fire");
        }
        bodies.insert(scenario.body_name());
    }
    ASSERT_EQ(scenario.spawned(), nullptr);
    EXPECT_EQ(scenario.attempt.deaths, 0);
    EXPECT_THAT(bodies, testing::IsSupersetOf({"lantern", "sapper"}));
    EXPECT_EQ(scenario.run("160").place({1400, 0, 0}).run("150 forward yaw=0").attempt.outcome, Outcome::finished);
}

} // namespace kheper
