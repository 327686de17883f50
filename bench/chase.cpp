// Awake enemies chase the player across the field for five seconds, beside DetourCrowd on the same mesh.
#include "field.hpp"
#include "sim/attempt.hpp"
#include "sim/mind/paths.hpp"
#include "sim/mind/senses.hpp"
#include "support/shipped.hpp"

#include <recastnavigation/DetourCrowd.h>

namespace kheper {
namespace {

struct Chase {
    Field field;
    std::shared_ptr<const Defs> defs = shipped_defs();
    DefId<BodyDef> scarab = defs->table<BodyDef>().find("scarab");
    Level level = field.level("scarab");
    const NavMesh& mesh = *mesh_for(level, *defs, scarab, (*defs)[scarab].brain);
};

const Chase& chase() {
    static const Chase shared;
    return shared;
}

/// The game's whole tick: senses, brains, routes, separation, collision and weapons.
void kheper_chase(benchmark::State& state) {
    const Level& level = chase().level;
    const Defs& defs = *chase().defs;
    Scratch scratch;
    Events events;
    double gained = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        Attempt attempt = start_attempt(level, defs);
        World& world = attempt.world;
        world.bodies.resize(1 + state.range());
        world.player_body().health = 1e9;
        for (Body& body : world.bodies) {
            alarm({level, defs, world, scratch, events}, body, world.player_body());
            const std::vector<std::string>& states = defs[body.mind.brain].state_names;
            body.mind.state = key_among(states, "search").index;
        }
        state.ResumeTiming();
        for (Ticks tick = 0; tick < Field::ticks; ++tick) {
            advance(attempt, {}, level, defs, scratch, events);
        }
        gained = 0;
        for (const Body& body : std::span(world.bodies).subspan(1)) {
            gained += distance(level.spawns[body.spawn].place.feet, level.start.feet) -
                      distance(body.motion.position, level.start.feet);
        }
    }
    state.counters["mean_gain"] = gained / static_cast<double>(state.range());
}

/// Routes, separation and avoidance alone, at the scarabs' searching speed.
void detour_chase(benchmark::State& state) {
    const auto count = static_cast<int>(state.range());
    const Level& level = chase().level;
    const Moveset& moves = (*chase().defs)[chase().scarab].moves;
    const auto radius = static_cast<float>(moves.size.width / 2);
    const dtCrowdAgentParams agent{.radius = radius,
                                   .height = static_cast<float>(moves.size.height),
                                   .maxAcceleration = static_cast<float>(moves.run.acceleration),
                                   .maxSpeed = static_cast<float>(0.6 * moves.run.speed),
                                   .collisionQueryRange = 8 * radius,
                                   .pathOptimizationRange = 30 * radius,
                                   .separationWeight = 2,
                                   .updateFlags =
                                       DT_CROWD_SEPARATION | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OBSTACLE_AVOIDANCE};
    double gained = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        dtCrowd crowd;
        crowd.init(count, 2 * radius, const_cast<dtNavMesh*>(&chase().mesh.detour()));
        dtPolyRef polygon = 0;
        glm::vec3 goal = to_recast(level.start.feet);
        crowd.getNavMeshQuery()->findNearestPoly(&goal.x, crowd.getQueryHalfExtents(), crowd.getFilter(0), &polygon,
                                                 &goal.x);
        for (const BodySpawn& spawn : std::span(level.spawns).first(count)) {
            const glm::vec3 start = to_recast(spawn.place.feet);
            crowd.requestMoveTarget(crowd.addAgent(&start.x, &agent), polygon, &goal.x);
        }
        state.ResumeTiming();
        for (Ticks tick = 0; tick < Field::ticks; ++tick) {
            crowd.update(static_cast<float>(tick_seconds), nullptr);
        }
        gained = 0;
        for (int index = 0; index < count; ++index) {
            gained += distance(level.spawns[index].place.feet, level.start.feet) -
                      distance(from_recast(crowd.getAgent(index)->npos), level.start.feet);
        }
    }
    state.counters["mean_gain"] = gained / count;
}

BENCHMARK(kheper_chase)->Name("Chase/Kheper")->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(detour_chase)->Name("Chase/DetourCrowd")->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
