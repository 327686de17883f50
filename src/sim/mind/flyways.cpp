#include "sim/mind/flyways.hpp"

#include "sim/space.hpp"

namespace kheper {
namespace {

/// Dijkstra's search, outward from the waypoints that can see the goal.
void spread_from_goal(const Sim& sim, const Vec3& goal, std::vector<Scratch::FlywayNode>& nodes) {
    const std::vector<Waypoint>& waypoints = sim.level.waypoints;
    nodes.assign(waypoints.size(), {});
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const Vec3 line = waypoints[index].position - goal;
        nodes[index].cost =
            cast_at_level(sim.level, sim.world, goal, line, contents::stops_bodies) ? infinity : length(line);
    }
    for (std::size_t settled = 0; settled < nodes.size(); ++settled) {
        const auto nearest =
            std::ranges::min_element(nodes, {}, [](const auto& node) { return std::pair(node.settled, node.cost); });
        const auto from = static_cast<int>(nearest - nodes.begin());
        nearest->settled = true;
        for (const int to : waypoints[from].neighbours) {
            if (const double cost = nearest->cost + distance(waypoints[from].position, waypoints[to].position);
                cost < nodes[to].cost) {
                nodes[to] = {.cost = cost, .toward_goal = from};
            }
        }
    }
}

} // namespace

NavPath find_flyway(const Sim& sim, const Body& body, const Vec3& goal) {
    // A little smaller than the body, which can slide past the rest.
    const Box box = box_of(body, sim.defs).grown(-2);
    const auto is_open = [&](const Vec3& to) { return !sweep_level(sim.level, sim.world, box, to - box.centre()); };
    NavPath way;
    if (is_open(move_toward(goal + up * box.size().z / 4.0, box.centre(), box.size().x))) {
        return {.corners = {goal}, .count = 1, .reaches = true};
    }
    auto& nodes = sim.scratch.flyway_nodes;
    spread_from_goal(sim, goal, nodes);
    int at = -1;
    double best = infinity;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const Vec3& position = sim.level.waypoints[index].position;
        if (const double cost = nodes[index].cost + distance(box.centre(), position);
            cost < best + 1e-6 && cost < infinity && is_open(position)) {
            best = cost;
            at = index;
        }
    }
    way.reaches = at >= 0;
    for (; at >= 0 && way.count < std::ssize(way.corners) - 1; at = nodes[at].toward_goal) {
        way.corners[way.count++] = sim.level.waypoints[at].position;
    }
    way.goes_on = at >= 0;
    if (way.reaches && !way.goes_on) {
        way.corners[way.count++] = goal;
    }
    return way;
}

} // namespace kheper
