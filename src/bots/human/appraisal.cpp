#include "bots/human/appraisal.hpp"

namespace kheper {
namespace {

/// How good a body is to fight on in. Health counts for less and less, since a body is soon spent anyway. One that is
/// frail or rooted is a worse risk unless it is only a step to the next.
double worth_of(const BodyDef& def, double health, int rounds, bool is_a_step) {
    constexpr double two_hits = 45;
    const bool can_shoot = def.gun && rounds > 0;
    const double hand_to_hand = def.gun ? 0.35 : 0.85; // A body with no gun is made for it.
    const double arms = can_shoot ? 1 : hand_to_hand;
    const double frailty = is_a_step ? 1 : std::min(std::sqrt(health / two_hits), 1.0);
    constexpr double dodging_speed = 330;
    const double agility = std::min(std::max(def.moves.run.speed, def.moves.flight.speed) / dodging_speed, 1.0);
    const double rooting = is_a_step ? 0.85 : 0.4;
    return std::sqrt(std::min(health, is_rooted(def) ? 100.0 : infinity)) * arms * frailty *
           (is_rooted(def) ? rooting : agility);
}

int count_hosts(const Reflexes& reflexes) {
    constexpr double healthy = 50;
    return static_cast<int>(std::ranges::count_if(reflexes.enemies(), [&](const SeenEnemy& enemy) {
        return enemy.is_fresh && !enemy.is_warded && enemy.health >= healthy;
    }));
}

int crowd_near(const Reflexes& reflexes, const Vec3& place, BodyId but) {
    constexpr double reach = 250;
    return static_cast<int>(std::ranges::count_if(reflexes.enemies(), [&](const SeenEnemy& enemy) {
        return enemy.id != but && distance(enemy.centre, place) < reach;
    }));
}

} // namespace

double gain_from_taking(const Viewer& viewer, const Reflexes& reflexes, const SeenEnemy& host, const Habits& habits) {
    constexpr double trouble = 1.3;   // A hack takes time, and must be this much of a gain to be worth it.
    constexpr double surge = 1.6;     // What a whole surge multiplies a body's worth by.
    constexpr double bomb = 0.3;      // Added to that multiplier for each enemy that a burst would catch.
    constexpr double last_gasp = 0.2; // The share of health at which even a bot that would rather not hack does.
    const Defs& defs = viewer.defs();
    const Body& body = viewer.body();
    const BodyDef& own = defs[body.def];
    const BodyDef& theirs = defs[host.def];
    const int rounds = body.kit.gun.magazine + body.kit.gun.reserve;
    const bool is_a_step =
        host.is_fresh && theirs.hack_cooldown < 1 && theirs.neck.turn >= 180 && count_hosts(reflexes) >= 3;
    // A body that cannot step aside is left before a heavy blow lands.
    const bool is_sitting_target =
        is_rooted(own) && danger_along(viewer, reflexes.threats(), {}, 0).harm > body.health / 2;
    const bool is_mid_step = own.hack_cooldown < 1 && own.husk.bursts_below < 1 && body.timers.surge > 0 &&
                             body.health > own.health / 2 && !is_sitting_target;
    const double trade = worth_of(theirs, host.health, host.rounds, is_a_step) /
                         worth_of(own, std::max(body.health, 1.0), rounds, is_mid_step);
    if (!habits.is_choosy && host.is_fresh && host.health > theirs.health / 2) {
        const bool is_done = body.timers.surge == 0 || is_sitting_target || own.husk.bursts_below == 1;
        return is_done ? 2 : 0;
    }
    if (!habits.hacks_to_attack) {
        const bool is_spent = body.health <= own.health * last_gasp || (own.gun && rounds == 0) || is_rooted(own);
        return is_spent ? trade : 0;
    }
    const auto bursts = [](const BodyDef& def, double health) {
        return !def.crumbles && health <= def.health * def.husk.bursts_below;
    };
    const Vec3 skid = box_of(body, defs).centre() + flat(body.motion.velocity) * 0.5;
    const int caught = (bursts(own, body.health) ? 1 + crowd_near(reflexes, skid, host.id) : 0) +
                       (is_a_step && bursts(theirs, host.health) ? crowd_near(reflexes, host.centre, host.id) : 0);
    const Ticks whole_surge = defs.rules.surge.duration;
    const double surge_left =
        whole_surge > 0 && !is_sitting_target ? std::min(2 * share_of(body.timers.surge, whole_surge), 1.0) : 0;
    const double surge_gain = (host.is_fresh && whole_surge > 0 ? surge : 1) / glm::mix(1.0, surge, surge_left);
    return trade * surge_gain * (1 + bomb * std::min(caught, 4)) / trouble;
}

} // namespace kheper
