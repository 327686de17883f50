#include "sim/mind/errands.hpp"

namespace kheper {
namespace {

constexpr double near_errand = 24;
constexpr int most_failed_strolls = 12;

void choose_stroll(const Sim& sim, Body& body, double radius) {
    Mind& mind = body.mind;
    const Vec3 waist = up * sim.defs[body.def].moves.size.height / 2.0;
    const Vec3 spot = mind.post.feet + waist + Vec3{sim.world.random.in_disc() * radius, 0};
    if (!plan_path(sim, body, spot)) {
        return;
    }
    const NavPath& way = mind.follower.path;
    const bool is_good = way.reaches && way.count > 0 && way.links == 0 &&
                         (way.goes_on || length(flat(way.corners[way.count - 1] - spot)) < near_errand / 2) &&
                         length(flat(spot - body.motion.position)) > 2 * near_errand;
    mind.stroll = {spot, is_good, is_good ? 0 : mind.stroll.failures + 1};
    if (mind.stroll.failures == most_failed_strolls) {
        sim.announce(Event::Type::nowhere_to_go, body);
    }
}

} // namespace

void patrol(const Sim& sim, Body& body, const Action& action, Intent& intent) {
    Mind& mind = body.mind;
    if (mind.waypoint < 0) {
        const Vec3 post = mind.post.feet + up * sim.defs[body.def].moves.size.height / 2.0;
        intent.add(go_to(sim, body, post, near_errand), action.effort);
        if (mind.progress == Mind::Progress::arrived) {
            intent.look = {.yaw = mind.post.yaw};
            const bool has_turned = std::abs(wrap_degrees(mind.post.yaw - body.command.aim().yaw)) < 1;
            mind.progress = has_turned ? mind.progress : Mind::Progress::under_way;
        }
        return;
    }
    const Waypoint& waypoint = sim.level.waypoints[mind.waypoint];
    intent.add(go_to(sim, body, waypoint.position, near_errand), action.effort);
    if (mind.progress != Mind::Progress::under_way) {
        // A round that does not loop ends in a new post.
        mind.post = {body.motion.position, body.command.aim().yaw};
        mind.waypoint = waypoint.next;
        mind.follower = {};
        mind.progress = Mind::Progress::under_way;
    }
}

void wander(const Sim& sim, Body& body, const Action& action, Intent& intent) {
    Mind& mind = body.mind;
    if (!mind.stroll.chosen && mind.stroll.failures < most_failed_strolls) {
        choose_stroll(sim, body, action.distance);
    }
    if (mind.stroll.chosen) {
        intent.add(go_to(sim, body, mind.stroll.spot, near_errand), action.effort);
        mind.stroll.chosen = mind.progress == Mind::Progress::under_way;
    } else if (mind.stroll.failures >= most_failed_strolls) {
        mind.progress = Mind::Progress::no_route;
    }
}

} // namespace kheper
