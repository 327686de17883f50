#pragma once

#include "core/packed_box.hpp"
#include "sim/body_grid.hpp"
#include "sim/event.hpp"
#include "sim/world.hpp"

namespace kheper {

/// The level's hulls, machines and triggers around one body, kept from tick to tick so that most sweeps never walk the
/// tree.
struct NearbyHulls {
    struct Entry {
        PackedBox bounds;
        int index = 0;       ///< In Level::solids.
        bool is_box = false; ///< It is no more than its bounds.
    };

    std::uint64_t level = 0;
    PackedBox region;
    std::vector<Entry> hulls;
    std::vector<int> machines;
    std::vector<int> triggers;
    Box last_stood; ///< A box that is known to stand dry on the level's own floor.
};

/// Is told as each part of a tick ends. The simulation itself has no clock.
class Stopwatch {
public:
    virtual ~Stopwatch() = default;
    virtual void start() = 0;
    virtual void lap(std::string_view part) = 0;
};

/// Where a shot starts: a body's eye, or the place that an effect fires another weapon from.
struct Muzzle {
    BodyId owner = BodyId::none;
    Vec3 position{};
    Aim aim{};
    Vec3 velocity{};
    double power = 1;
    Cause cause = Cause::shot;
    int generation = 0; ///< See Hit.
};

/// Working memory for one thread. Nothing in it changes a result, so any Scratch serves any world.
struct Scratch {
    struct FlywayNode {
        double cost = infinity;
        int toward_goal = -1;
        bool settled = false;
    };
    Stopwatch* stopwatch = nullptr;
    BodyGrid crowd;
    std::vector<NearbyHulls> nearby;               ///< By a body's index.
    std::vector<NearbyHulls::Entry> nearby_bodies; ///< By their index in World::bodies, for the last Space to ask.
    const void* bodies_gathered_for = nullptr;
    Grid explosives_by_place;    ///< By their place in `explosives`.
    double widest_explosive = 0; ///< Its reach, with a tick of its flight.
    std::vector<int> explosives; ///< In World::projectiles.
    std::vector<int> mergers;
    Grid mergers_by_place;
    std::vector<std::pair<WeaponId, Muzzle>> volleys; ///< That effects have asked for in this tick.

    /// What the brains have told the director in this tick.
    struct Turns {
        double taken = 0;
        BodyId next = BodyId::none; ///< The one with the best claim to a turn.
        double claim = 0;
    } turns;

    PathFinder path_finder;
    int plans_made = 0; ///< In this tick.
    std::vector<FlywayNode> flyway_nodes;
    std::vector<std::pair<double, int>> triggers_met;
    std::vector<int> checkpoints_crossed; ///< Their numbers, in this tick.
    BodyId finisher = BodyId::none;       ///< Who touched a finish in this tick.
    std::vector<int> signal_causes;       ///< For each of World::signals, the one that set it off in this tick, or -1.

    struct Shoved {
        int body = 0; ///< In World::bodies.
        Vec3 from{};
        int stopped_axis = -1; ///< The last on which something stood in its way.
    };
    std::vector<Shoved> bodies_shoved;
};

/// All that a rule can see and change during one tick.
struct Sim {
    const Level& level;
    const Defs& defs;
    World& world;
    Scratch& scratch;
    Events& events;

    [[nodiscard]] const ModeDef& mode() const { return defs[level.mode]; }

    void announce(Event::Type type, BodyId body, const Vec3& position, const payload::Any& payload = {}) const {
        add_event(events, {type, body, position, payload});
    }

    /// At the body's feet.
    void announce(Event::Type type, const Body& body, const payload::Any& payload = {}) const {
        announce(type, body.id, body.motion.position, payload);
    }

    /// To be called once bodies have been added, or moved other than by their own travel.
    void recount_bodies() const {
        scratch.crowd.rebuild(world, defs);
        scratch.nearby.resize(std::max(scratch.nearby.size(), world.bodies.size()));
    }
};

} // namespace kheper
