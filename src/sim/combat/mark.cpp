#include "sim/combat/mark.hpp"

#include "sim/space.hpp"

namespace kheper {
namespace {

/// Degrees from the aim to the nearest point of the body's upright axis, so that head and feet count alike.
double angle_to(const Vec3& eye, const Vec3& aim, const Box& box) {
    const Vec3 centre = box.centre();
    const double height = std::clamp(eye.z + aim.z * distance(eye, centre), box.min.z, box.max.z);
    const Vec3 line = Vec3{centre.x, centre.y, height} - eye;
    return atan2_degrees(length(cross(aim, line)), dot(aim, line));
}

bool is_in_sight(const Sim& sim, const Vec3& eye, const Body& body) {
    const std::array points{eye_of(body, sim.defs), box_of(body, sim.defs).centre()};
    return std::ranges::any_of(points, [&](const Vec3& point) {
        return !cast_at_level(sim.level, sim.world, eye, point - eye, contents::stops_hack);
    });
}

bool is_barred(const Player& player, const Body& body) {
    return body.is_warded() && body.team != player.team;
}

/// It could be taken, but for any ward.
bool is_free(const World& world, const Defs& defs, const Player& player, const Body& body) {
    const auto has_claim = [&](const Player& other) {
        return other.body == body.id || other.hack.flight.target == body.id ||
               (other.home == body.id && &other != &player);
    };
    return body.alive() && body.timers.resist == 0 && defs[body.def].is_hackable &&
           std::ranges::none_of(world.players, has_claim);
}

} // namespace

bool can_be_taken(const World& world, const Defs& defs, const Player& player, const Body& body) {
    return is_free(world, defs, player, body) && !is_barred(player, body);
}

void update_mark(const Sim& sim, Player& player) {
    constexpr double loyalty = 0.6; // A rival must be this much nearer the aim to take the mark.
    const RulesDef::Hack& rule = sim.defs.rules.hack;
    Hack& hack = player.hack;
    const Body& self = sim.world.body_of(player);
    const Vec3 eye = eye_of(self, sim.defs);
    const Vec3 aim = axes_of(self.command.aim()).forward;
    count_down(hack.cling);

    BodyId best = BodyId::none;
    double best_score = infinity;
    bool best_in_cone = false;
    BodyId barred = BodyId::none;
    double barred_angle = rule.cone;
    for (const Body& body : sim.world.bodies) {
        const Box box = box_of(body, sim.defs);
        const Vec3 line = box.centre() - eye;
        if (dot(line, aim) <= 0 || dot(line, line) > rule.range * rule.range ||
            !is_free(sim.world, sim.defs, player, body)) {
            continue;
        }
        const bool clings = body.id == hack.marked && hack.cling > 0;
        // Of the bodies under the crosshair, however wide or near, the first wins.
        Contact under_crosshair;
        const double angle = cast_ray({.bounds = box}, eye, aim * rule.range, under_crosshair)
                                 ? under_crosshair.fraction - 1
                                 : angle_to(eye, aim, box);
        const bool in_cone = angle <= rule.cone;
        const double score = clings && angle > 0 ? angle * loyalty : angle;
        if (is_barred(player, body)) {
            if (angle <= barred_angle && is_in_sight(sim, eye, body)) {
                barred = body.id;
                barred_angle = angle;
            }
        } else if ((in_cone || (clings && angle <= rule.cling_cone)) && score < best_score &&
                   is_in_sight(sim, eye, body)) {
            best = body.id;
            best_score = score;
            best_in_cone = in_cone;
        }
    }
    // A player who shoots at a ward with the hack held is waiting for that body, and not for one beside it.
    const bool waits_for_ward = barred_angle < 0 && best_score > barred_angle;
    hack.marked = waits_for_ward ? BodyId::none : best;
    hack.barred = hack.marked == BodyId::none ? barred : BodyId::none;
    if (best_in_cone) {
        hack.cling = rule.cling;
    }
}

} // namespace kheper
