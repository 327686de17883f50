#include "sim/rules/arrivals.hpp"

#include "level/collision/room.hpp"
#include "sim/combat/targets.hpp"
#include "sim/heroes.hpp"
#include "sim/mind/senses.hpp"

namespace kheper {
namespace {

std::optional<Vec3> room_for(const Sim& sim, const PendingSpawn& arrival) {
    const Moveset::Size& size = sim.defs[arrival.body].moves.size;
    const Space space(sim, sim.world.player_body()); // Any body will do: the heroes are checked apart.
    Placement placement = Placement::at(arrival.place.feet, size.width, size.height);
    placement.anchor = arrival.place.feet + up;
    return find_room(placement, OpenWay{sim.level, sim.world}, [&](const Box& box) {
        // Not on another's head, either.
        return space.is_unoccupied(box.swept(up * std::min(arrival.place.feet.z - box.min.z, 0.0))) &&
               !is_any_hero_in(sim.world, sim.defs, box);
    });
}

void bring_in(const Sim& sim, const PendingSpawn& arrival, const Vec3& feet) {
    Body& body = add_body(sim.world, sim.defs, arrival.body, {feet, arrival.place.yaw});
    body.team = arrival.team;
    body.summoner = arrival.summoner;
    body.fresh = arrival.team == Team::enemies; // Or a player could call up surges.
    body.room = arrival.room;
    const Player& nearest = nearest_hero(sim.world, feet);
    const Player* summoner = sim.world.player_in(arrival.summoner);
    const Body* caller = sim.world.find(arrival.summoner);
    const Body* marked = sim.world.find((summoner != nullptr ? *summoner : nearest).hack.marked);
    if (arrival.team == Team::enemies) {
        alarm(sim, body, caller != nullptr && caller->mind.foe != BodyId::none ? *caller : sim.world.body_of(nearest));
    } else if (marked != nullptr) {
        alarm(sim, body, *marked);
    }
    sim.announce(Event::Type::form, body);
    sim.recount_bodies();
}

} // namespace

void expect_arrival(const Sim& sim, const PendingSpawn& arrival) {
    if (sim.world.arrivals.size() < most_bodies) {
        sim.world.arrivals.push_back(arrival);
    }
}

void work_arrivals(const Sim& sim) {
    constexpr Ticks retry = ticks_per_second / 4;
    constexpr int most_tries = 40; // One that has no room for ten seconds never comes, so that no wave can hang.
    if (sim.world.arrivals.empty()) {
        return;
    }
    sim.recount_bodies();
    for (PendingSpawn& arrival : sim.world.arrivals) {
        count_down(arrival.wait);
        if (arrival.wait > 0) {
            continue;
        }
        const std::optional<Vec3> feet = sim.world.bodies.size() < most_bodies ? room_for(sim, arrival) : std::nullopt;
        if (feet) {
            bring_in(sim, arrival, *feet);
        } else if (++arrival.tries < most_tries) {
            arrival.wait = retry;
        }
    }
    std::erase_if(sim.world.arrivals, [](const PendingSpawn& arrival) { return arrival.wait == 0; });
}

} // namespace kheper
