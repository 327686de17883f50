#include "sim/mind/paths.hpp"

#include "sim/mind/flyways.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

constexpr int plans_a_tick = 8;
constexpr Ticks stall_check = ticks_per_second / 2;
constexpr int most_stalls = 8;
constexpr int patience_in_a_queue = 4;

bool flies(const Sim& sim, const Body& body) {
    return sim.defs[body.def].moves.flight.enabled;
}

bool begins_link(const NavPath& way, int corner) {
    return corner >= 0 && ((way.links >> corner) & 1) != 0;
}

void watch_for_stalls(const Sim& sim, Body& body) {
    PathFollower& follower = body.mind.follower;
    if (sim.world.tick - follower.checked_at >= stall_check) {
        const bool stalled = distance(follower.checked_from, body.motion.position) < (follower.stalls > 0 ? 48 : 8);
        follower.stalls = stalled ? follower.stalls + 1 : 0;
        follower.planned_at = stalled ? 0 : follower.planned_at;
        // Stepping aside and back is no progress.
        follower.checked_from = stalled ? follower.checked_from : body.motion.position;
        follower.checked_at = sim.world.tick;
    }
}

bool needs_plan(const Sim& sim, const Body& body, const Vec3& goal) {
    const PathFollower& follower = body.mind.follower;
    if (!body.motion.grounded && !flies(sim, body) && body.motion.liquid == contents::air) {
        return false;
    }
    // A larger crowd plans less often, so that the budget reaches all of it.
    const Ticks patience =
        std::max(ticks_per_second / 3, 2 * static_cast<Ticks>(sim.world.bodies.size()) / plans_a_tick);
    const bool is_old = sim.world.tick - follower.planned_at >= patience;
    const bool ran_out = follower.next >= follower.path.count;
    return follower.planned_at == 0 || (ran_out && follower.path.goes_on) ||
           (is_old && (ran_out || distance(goal, follower.goal) > 48));
}

/// Moves on from corners that are reached, or that the crowd has carried the body past.
void pass_corners(PathFollower& follower, const Vec3& place, const Moveset::Size& size, bool in_air) {
    const NavPath& way = follower.path;
    while (follower.next < way.count) {
        const Vec3 line = way.corners[follower.next] - place;
        const Vec3 leg = follower.next > 0 ? flat(way.corners[follower.next] - way.corners[follower.next - 1]) : Vec3{};
        const double gap = length(flat(line));
        const bool is_past = dot(leg, line) < 0 && gap < 2 * size.width && !begins_link(way, follower.next);
        // A box that turns before it is level with a corner catches on it.
        const bool is_link_end = begins_link(way, follower.next) || begins_link(way, follower.next - 1);
        const double near_enough = is_link_end ? size.width / 3 : 3;
        const bool must_land = in_air && begins_link(way, follower.next - 1);
        if (must_land || std::abs(line.z) > size.height + size.step || (gap > near_enough && !is_past)) {
            return;
        }
        ++follower.next;
    }
}

Stride follow(const Sim& sim, Body& body, const Vec3& goal) {
    const Moveset& moves = sim.defs[body.def].moves;
    const Motion& motion = body.motion;
    PathFollower& follower = body.mind.follower;
    const bool flying = flies(sim, body);
    const Vec3 place = flying ? box_of(body, sim.defs).centre() : motion.position;
    pass_corners(follower, place, moves.size, !motion.grounded);

    const bool on_last_leg = follower.next >= follower.path.count - 1 && !follower.path.goes_on &&
                             !begins_link(follower.path, follower.next - 1);
    // With no way planned, a walker may just be off the mesh; a flyer goes straight only at what it can see.
    const bool goes_straight = follower.path.count == 0 && (!flying || body.mind.sees_foe || follower.planned_at == 0);
    if (on_last_leg && (follower.path.reaches || goes_straight)) {
        // The goal may have moved since the plan, or be off the mesh.
        const Vec3 line = goal - place;
        return {direction(flying ? line : flat(line)),
                follower.next < follower.path.count && distance(goal, follower.goal) < 48};
    }
    if (follower.next >= follower.path.count) {
        body.mind.progress = follower.path.goes_on ? Mind::Progress::under_way : Mind::Progress::no_route;
        return {};
    }
    const Vec3 line = follower.path.corners[follower.next] - place;
    if (!begins_link(follower.path, follower.next - 1)) {
        return {direction(flying ? line : flat(line)), true};
    }
    // In the air it steers so as to stop over the landing.
    const Vec3& take_off = follower.path.corners[follower.next - 1];
    const bool falls_short = motion.velocity.z < 0 && line.z > 0 && !body.command.buttons.has(Button::jump);
    const bool is_leap = follower.path.corners[follower.next].z - take_off.z > moves.size.step ||
                         distance(flat(take_off), flat(follower.path.corners[follower.next])) > 3 * moves.size.width;
    return {motion.grounded ? direction(flat(line)) : limited(flat(line - motion.velocity * 0.2) / 24.0, 1), true,
            is_leap && (motion.grounded ? distance(take_off, place) < 1.5 * moves.size.width : falls_short)};
}

/// The mesh knows heights only roughly, so a path may mount a ramp's side where that is a little too high.
/// This follows such a side to the nearest place where the body can step up.
std::optional<Stride> round_to_a_step(const Sim& sim, const Body& body, const Stride& stride) {
    constexpr int most_paces = 6;
    const Vec3 inward = -direction(flat(body.motion.brushed));
    if (!body.motion.grounded || stride.leaps || dot(stride.way, inward) <= 0) {
        return std::nullopt;
    }
    const Moveset::Size& size = sim.defs[body.def].moves.size;
    const auto is_blocked = [&](const Vec3& aside, double rise) {
        const Box box = box_of(body, sim.defs).moved(aside + up * rise);
        return static_cast<bool>(sweep_level(sim.level, sim.world, box, inward * 2.0));
    };
    // A wall is left to the path.
    if (!is_blocked({}, size.step) || is_blocked({}, 2 * size.step + 6)) {
        return std::nullopt;
    }
    for (int pace = 1; pace <= most_paces; ++pace) {
        for (const Vec3& way : {right_of(inward), -right_of(inward)}) {
            if (!is_blocked(way * (16.0 * pace), size.step)) {
                return Stride{.way = direction(way + inward * 0.3)};
            }
        }
    }
    return std::nullopt;
}

/// At a shut door it waits. Two that block each other take turns to give way, and one alone tries a step aside.
Stride get_unstuck(const Sim& sim, const Body& body, const Stride& stride) {
    const Mind& mind = body.mind;
    const int turn = mind.follower.stalls + static_cast<int>(body.id);
    if (sweep_level(sim.level, sim.world, box_of(body, sim.defs), stride.way * 8.0).machine >= 0) {
        return stride;
    }
    if (mind.jostle != Vec3{}) {
        return turn % 2 == 0 ? Stride{.way = direction(mind.jostle)} : stride;
    }
    const double side = (turn + mind.follower.checked_at / stall_check) % 4 < 2 ? 1 : -1;
    const bool steps_aside = sim.world.tick - mind.follower.checked_at < stall_check / 4;
    return steps_aside ? Stride{.way = right_of(stride.way) * side} : stride;
}

} // namespace

std::optional<Walker> walker_for(const Defs& defs, DefId<BodyDef> body, DefId<BrainDef> brain) {
    const Moveset& moves = defs[body].moves;
    if (!brain || moves.flight.enabled || moves.run.speed == 0) {
        return std::nullopt;
    }
    return walker_of(moves, defs[brain].leaps);
}

const NavMesh* mesh_for(const Level& level, const Defs& defs, DefId<BodyDef> body, DefId<BrainDef> brain) {
    const std::optional<Walker> walker = walker_for(defs, body, brain);
    return walker ? &level.meshes->for_walker(*walker, level) : nullptr;
}

bool plan_path(const Sim& sim, Body& body, const Vec3& goal) {
    if (sim.scratch.plans_made >= plans_a_tick) {
        return false;
    }
    ++sim.scratch.plans_made;
    PathFollower& follower = body.mind.follower;
    if (flies(sim, body)) {
        follower.path = find_flyway(sim, body, goal);
    } else if (const NavMesh* mesh = mesh_for(sim.level, sim.defs, body.def, body.mind.brain)) {
        follower.path = sim.scratch.path_finder.find(*mesh, body.motion.position, goal - up * 24.0);
    }
    follower.next = 0;
    follower.goal = goal;
    follower.planned_at = sim.world.tick;
    follower.followed_at = sim.world.tick;
    return true;
}

Stride go_to(const Sim& sim, Body& body, const Vec3& goal, double near_enough) {
    Mind& mind = body.mind;
    PathFollower& follower = mind.follower;
    const Box box = box_of(body, sim.defs);
    const Vec3 line = goal - box.centre();
    if (length(flat(line)) <= near_enough &&
        std::abs(line.z) <= std::max(near_enough, flies(sim, body) ? 0 : box.size().z + 64)) {
        mind.progress = Mind::Progress::arrived;
        return {};
    }
    if (sim.world.tick - follower.followed_at > stall_check || follower.followed_at == 0) {
        follower = {.checked_from = body.motion.position, .checked_at = sim.world.tick};
    }
    follower.followed_at = sim.world.tick;
    watch_for_stalls(sim, body);
    // A new errand must not begin along the old one's path.
    if (mind.age == 0 && distance(goal, follower.goal) > 48) {
        follower.path = {};
        follower.planned_at = 0;
        follower.stalls = 0;
    }
    if (needs_plan(sim, body, goal)) {
        plan_path(sim, body, goal);
    }
    mind.progress = follower.stalls >= most_stalls * (mind.jostle == Vec3{} ? 1 : patience_in_a_queue)
                        ? Mind::Progress::no_route
                        : Mind::Progress::under_way;
    const Stride stride = follow(sim, body, goal);
    if (const std::optional<Stride> round = round_to_a_step(sim, body, stride)) {
        return *round;
    }
    return follower.stalls > 0 ? get_unstuck(sim, body, stride) : stride;
}

} // namespace kheper
