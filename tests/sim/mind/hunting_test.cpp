#include "sim/mind/paths.hpp"
#include "sim/mind/senses.hpp"
#include "support/sandbox.hpp"
#include "support/scenario.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string yard() {
    return block({-1000, -1000, -64}, {1000, 1000, 0});
}

/// Open toward +X, with the player outside its base, at the origin.
std::string u_wall() {
    return block({100, -300, 0}, {132, 300, 2000}) + block({100, 268, 0}, {600, 300, 2000}) +
           block({100, -300, 0}, {600, -268, 2000});
}

const std::string& state_of(Scenario& scenario, int spawn = 0) {
    const Mind& mind = scenario.spawned(spawn)->mind;
    return (*scenario.defs)[mind.brain].state_names[mind.state];
}

void alarm_all(Scenario& scenario) {
    scenario.player().health = 1e9;
    for (Body& body : scenario.world().bodies) {
        alarm(scenario.sim(), body, scenario.player());
    }
}

/// Checks on every tick that it is in no solid, and that a walker is on the ground unless it may `leap`.
bool hunts_down(Scenario& scenario, double seconds, bool may_leap = false) {
    alarm_all(scenario);
    for (Ticks tick = 0; tick < to_ticks(seconds); ++tick) {
        const Body& hunter = *scenario.run("1").spawned();
        EXPECT_FALSE(scenario.is_in_solid(hunter));
        if (std::ranges::any_of(scenario.events, [&](const Event& e) {
                return e.type == Type::hurt && e.as<payload::Hurt>().attacker == hunter.id;
            })) {
            return true;
        }
        const bool attacks = state_of(scenario) == "attack";
        EXPECT_TRUE(may_leap || attacks || (hunter.motion.grounded && std::abs(hunter.motion.position.z) < 0.05))
            << tick;
    }
    return false;
}

} // namespace

TEST(Hunting, AJackalAndAnAmmitComeRoundAUShapedWall) {
    for (const char* body : {"body_jackal", "body_ammit", "body_scarab", "body_mason"}) {
        Scenario scenario(map_of(yard() + u_wall(), standing(body, {220, 0, 0}, "angle=180")));
        EXPECT_TRUE(hunts_down(scenario, 15)) << body;
    }
}

TEST(Hunting, AFlyerComesRoundItByWaypointsAndCannotWithout) {
    std::string waypoints;
    for (const char* place : {"700 0 90", "700 380 90", "0 380 90", "700 -900 90"}) {
        waypoints += entity("info_waypoint", fmt::format("origin={}", place));
    }
    for (const char* body : {"body_ibis", "body_winged_sphinx"}) {
        Scenario guided(map_of(yard() + u_wall(), standing(body, {220, 0, 60}, "angle=180") + waypoints));
        EXPECT_TRUE(hunts_down(guided, 20, true)) << body;
    }
    Scenario lost(map_of(yard() + u_wall(), standing("body_ibis", {220, 0, 60}, "angle=180")));
    EXPECT_FALSE(hunts_down(lost, 15, true));
    EXPECT_EQ(state_of(lost), "idle");
}

TEST(Hunting, AWalkerTakesStairsAndRampsAndDropsOffALedge) {
    std::string stairs;
    for (int step = 0; step < 10; ++step) {
        stairs += block({100 + 20 * step, 200, 0}, {300, 400, 16 * (step + 1)});
    }
    const std::string deck = block({300, -400, 0}, {700, 400, 160});
    for (const std::string& way_up : {stairs, ramp({120, 200, 0}, {300, 400, 160})}) {
        for (const char* body : {"body_jackal", "body_ammit"}) {
            Scenario up_there(
                map_of(fmt::format("{}{}{}", yard(), deck, way_up), standing(body, {0, -300, 0}), {600, -300, 160}));
            EXPECT_TRUE(hunts_down(up_there, 15, true)) << body;
        }
    }
    Scenario down_here(map_of(yard() + deck, standing("body_jackal", {600, 0, 160})));
    EXPECT_TRUE(hunts_down(down_here, 8, true));
}

TEST(Hunting, AWalkerGetsOntoARampFromItsOpenSideAtAnySlope) {
    Random random{5};
    for (int round = 0; round < 40; ++round) {
        const double foot = std::round(random.between(-500, 60));
        const double side = std::round(random.between(60, 140));
        const std::string heights = ramp({foot, -side, 0}, {300, side, 160}) + block({300, -side, 0}, {500, side, 160});
        const char* body = std::array{"body_jackal", "body_ammit", "body_scarab"}[round % 3];
        const Vec3 start{random.between(foot + 100, 450), random.between(200, 400), 0};
        Scenario scenario(map_of(yard() + heights, standing(body, start), {440, 0, 160}));
        EXPECT_TRUE(hunts_down(scenario, 10, true)) << round;
    }
}

TEST(Hunting, OnlyTheLeapingAmmitReachesALedgeOrCrossesAGap) {
    for (const std::string& ground :
         {yard() + block({-300, -300, 0}, {200, 300, 200}),
          block({-300, -300, 136}, {200, 300, 200}) + block({400, -300, 136}, {1000, 300, 200})}) {
        const double z = ground.starts_with(yard()) ? 0 : 200;
        Scenario leaper(map_of(ground, standing("body_leaping_ammit", {800, 0, z}, "angle=180"), up * 200.0));
        EXPECT_TRUE(hunts_down(leaper, 12, true)) << z;
        Scenario plodder(map_of(ground, standing("body_ammit", {800, 0, z}, "angle=180"), up * 200.0));
        EXPECT_FALSE(hunts_down(plodder, 12, true)) << z;
    }
}

TEST(Hunting, AWalkerFindsItsWayAmongPillarsAtAnyAngleAndThroughAQuakeDoorway) {
    Random random{11};
    for (int round = 0; round < 30; ++round) {
        std::string clutter = block({200, 32, 0}, {216, 1000, 200}) + block({200, -1000, 0}, {216, -32, 200});
        for (int pillar = 0; pillar < 12; ++pillar) {
            const Vec3 at = Vec3{380 + 190 * (pillar / 4), 260 * (pillar % 4) - 390, 0} + flat(random.in_cube()) * 15.0;
            clutter += cut_block(at - Vec3{40, 60, 0}, at + Vec3{40, 60, 200},
                                 plane_through(at, heading_of(random.between(0, 360))));
        }
        const char* body = std::array{"body_jackal", "body_mason", "body_scarab"}[round % 3];
        Scenario scenario(map_of(yard() + clutter, standing(body, {930, random.between(-600, 600), 0}), {0, 400, 0}));
        EXPECT_TRUE(hunts_down(scenario, 20, true)) << body << " in round " << round;
    }
}

TEST(Hunting, NeitherALowBlockNorAPaneOfGlassIsASafePlace) {
    Scenario perched(
        map_of(yard() + block({-64, -64, 0}, {64, 64, 72}), standing("body_jackal", {500, 0, 0}), up * 72.0));
    EXPECT_TRUE(hunts_down(perched, 10, true));
    for (const char* body : {"body_medjay", "body_priest"}) {
        Scenario screened(map_of(yard(), standing(body, {600, 0, 0}) +
                                             entity("func_window", "", block({100, -200, 0}, {104, 200, 200}))));
        EXPECT_TRUE(hunts_down(screened, 15)) << body;
    }
}

TEST(Hunting, RoutesGoRoundWhatHurts) {
    Scenario scenario(map_of(yard(), standing("body_scarab", {600, 0, 0}) +
                                         entity("trigger_hurt", "dmg=1", block({200, -300, 0}, {300, 300, 32}))));
    EXPECT_TRUE(hunts_down(scenario, 10));
    EXPECT_EQ(scenario.spawned()->health, 30);
}

TEST(Hunting, ASwarmDoesNotBiteItself) {
    std::string swarm;
    for (int place = 0; place < 8; ++place) {
        swarm += standing(place < 5 ? "body_scarab" : "body_ibis", {300, 60 * place - 200, 0});
    }
    Scenario scenario(map_of(yard(), swarm));
    alarm_all(scenario);
    EXPECT_GT(scenario.run("2400").count(Type::hurt), 20);
    EXPECT_TRUE(std::ranges::none_of(
        scenario.events, [&](const Event& e) { return e.type == Type::hurt && e.body != scenario.player().id; }));
}

TEST(Hunting, AWalkerWaitsAtAShutDoorAndComesThroughWhenItOpens) {
    Scenario scenario(map_of(
        yard() + block({200, 64, 0}, {232, 1000, 200}) + block({200, -1000, 0}, {232, -64, 200}),
        standing("body_jackal", {600, 300, 0}) + entity("trigger_once", "target=d; delay=4", block(Vec3{-9}, Vec3{9})) +
            entity("func_door", "targetname=d; angle=-1; speed=900; wait=-1", block({200, -64, 0}, {232, 64, 200}))));
    EXPECT_FALSE(hunts_down(scenario, 3.8));
    EXPECT_NEAR(scenario.spawned()->motion.position.x, 248, 1);
    EXPECT_TRUE(hunts_down(scenario, 4));
}

TEST(Hunting, FiftyScarabsPassADoorwayWithoutALastingJam) {
    for (const double half : {32, 48}) {
        std::string swarm;
        for (int scarab = 0; scarab < 50; ++scarab) {
            swarm += standing("body_scarab", {400 + 40 * (scarab / 10), 40 * (scarab % 10) - 180, 0});
        }
        Scenario scenario(
            map_of(yard() + block({200, half, 0}, {232, 1000, 200}) + block({200, -1000, 0}, {232, -half, 200}), swarm,
                   {-800, 300, 0}));
        alarm_all(scenario);
        const auto behind = [&] {
            return std::ranges::count_if(scenario.world().bodies,
                                         [](const Body& b) { return b.motion.position.x > 200; });
        };
        for (int second = 0; second < 14 && behind() > 0; second += 2) {
            const auto before = behind();
            scenario.run("240");
            EXPECT_TRUE(second == 0 || behind() < before) << before << " are stuck at a door " << 2 * half << " wide";
        }
        EXPECT_EQ(behind(), 0);
    }
}

TEST(Hunting, AfterLosingSightAGuardGoesToTheLastSeenPlaceSearchesAndReturnsToItsRound) {
    Scenario scenario(map_of(yard() + block({-9064, -64, -64}, {-9000, 64, 0}),
                             standing("body_medjay", {700, 0, 0}, "angle=180; patrol=a") +
                                 standing("info_waypoint", {600, 0, 0}, "targetname=a; target=b") +
                                 standing("info_waypoint", {600, 400, 0}, "targetname=b; target=a")));
    scenario.run_until("", [&] { return state_of(scenario) == "chase"; }).place({-9032, 0, 0});
    const auto gap_to = [&](const Vec3& place) { return distance(scenario.spawned()->motion.position, place); };
    scenario.run_until("", [&] { return state_of(scenario) == "look_around"; });
    EXPECT_LT(gap_to({}), 64);
    scenario.run_until("", [&] { return state_of(scenario) == "patrol"; });
    for (const double y : {400, 0, 400}) {
        scenario.run_until("", [&] { return gap_to({600, y, 0}) < 32; });
    }
    EXPECT_EQ(state_of(scenario), "patrol");
}

TEST(Hunting, AWandererKeepsNearItsPostAndOneWithNowhereToGoGivesUpQuietly) {
    const std::string perch = block({-9064, -64, -64}, {-9000, 64, 0});
    Scenario free(map_of(yard() + perch, standing("body_medjay", {}, "brain=wanderer"), {-9032, 0, 0}));
    double farthest = 0;
    for (int second = 0; second < 30; ++second) {
        farthest = std::max(farthest, length(free.run("120").spawned()->motion.position));
    }
    EXPECT_GT(farthest, 150);
    EXPECT_LT(farthest, 340);

    Scenario marooned(map_of(block({-24, -24, -64}, {24, 24, 0}) + perch, standing("body_medjay", {}, "brain=wanderer"),
                             {-9032, 0, 0}));
    EXPECT_EQ(marooned.run("3600").count(Type::nowhere_to_go), 1);
    EXPECT_EQ(marooned.spawned()->motion.position, Vec3(0, 0, 0));
}

TEST(Hunting, ACrowdsThinkingIsSpreadEvenlyAcrossTicks) {
    std::string crowd;
    for (int place = 0; place < 72; ++place) {
        crowd += standing("body_medjay", {900, 40 * place - 1440, 0}, "brain=sentry; angle=180");
    }
    Scenario scenario(map_of(block({-999, -1500, -64}, {999, 1500, 0}), crowd));
    std::ptrdiff_t seeing = 0;
    for (int tick = 0; tick < 36; ++tick) {
        const auto now = std::ranges::count_if(scenario.run("1").world().bodies,
                                               [](const Body& body) { return body.mind.sees_foe; });
        EXPECT_LE(now - std::exchange(seeing, now), 2);
    }
    EXPECT_GT(seeing, 48);
}

TEST(Meshes, AreBakedOnlyForTheSizesThatWalkInTheLevel) {
    const Scenario scenario(map_of(yard(), standing("body_medjay", {200, 0, 0}) + standing("body_priest", {300, 0, 0}) +
                                               dummy("ammit", {400, 0, 0}) + standing("body_ibis", {500, 0, 0}) +
                                               standing("body_sphinx", {600, 0, 0}) +
                                               standing("body_scarab", {700, 0, 0})));
    EXPECT_EQ(scenario.level.meshes->count(), 2);
}

namespace {

NavMesh mesh_of(const Scenario& scenario, bool leaps, const Path& cache) {
    NavTiles tiles({scenario.level.solids, scenario.level.hazards},
                   walker_of((*scenario.defs)[scenario.defs->rules.spirit].moves, leaps), std::array{Vec3{}}, {cache});
    for (std::size_t tile = 0; tile < tiles.count(); ++tile) {
        tiles.make(tile);
    }
    return NavMesh(std::move(tiles));
}

} // namespace

TEST(Meshes, AreCachedAndADamagedCacheChangesNothing) {
    const Sandbox here;
    const Scenario scenario(map_of(yard() + u_wall()));
    const auto bake = [&] { return mesh_of(scenario, false, here.path() / "a.nav"); };
    const NavMesh first = bake();
    EXPECT_GT(first.tiles_baked(), 0);
    EXPECT_EQ(bake().tiles_baked(), 0);
    EXPECT_EQ(bake().outlines(), first.outlines());
    std::string damaged = here.read("a.nav");
    damaged[damaged.size() / 2] ^= 1;
    here.write("a.nav", damaged);
    const NavMesh again = bake();
    EXPECT_EQ(again.tiles_baked(), first.tiles_baked());
    EXPECT_EQ(again.outlines(), first.outlines());
}

TEST(Meshes, AnEditBakesOnlyItsOwnTileAndComesToTheSameAsAFreshBake) {
    const Sandbox here;
    const auto bake = [&](const std::string& brushes, const char* cache) {
        const Scenario scenario(map_of(wide_floor() + u_wall() + brushes));
        return mesh_of(scenario, true, here.path() / cache);
    };
    EXPECT_GT(bake("", "a.nav").tiles_baked(), 20);
    const std::string plinth = block({1650, 1650, 0}, {1710, 1710, 40});
    const NavMesh edited = bake(plinth, "a.nav");
    EXPECT_EQ(edited.tiles_baked(), 1);
    EXPECT_EQ(edited.identity(), bake(plinth, "b.nav").identity());
}

} // namespace kheper
