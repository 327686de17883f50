#include "bots/solver/aimpoints.hpp"

#include "bots/solver/weighted_sampler.hpp"
#include "sim/space.hpp"

#include <ranges>

namespace kheper {
namespace {

constexpr double farthest_victim = 2500;

bool is_in_view(const Rollout& rollout, const Vec3& place, Contents mask) {
    const Vec3 eye = eye_of(rollout.player(), rollout.context().defs);
    const Touch touch = cast_at_level(rollout.context().level, rollout.world(), eye, place - eye, mask);
    return !touch || (touch.machine >= 0 && rollout.context().level.machines[touch.machine].shootable);
}

} // namespace

Victim choose_victim(Rollout& rollout) {
    bool is_urgent = false;
    const SearchContext& context = rollout.context();
    const Body& player = rollout.player();
    WeightedSampler<std::optional<Aimpoint>> victims(rollout.random, {});
    const auto offer = [&](const Aimpoint& target, double weight, bool is_objective, double reach = 600) {
        const double gap = distance(target.place, player.motion.position);
        if (gap < (is_objective ? farthest_victim : reach) &&
            is_in_view(rollout, target.place, contents::stops_shots)) {
            victims.offer(target, weight / (200 + gap));
            is_urgent = is_urgent || is_objective;
        }
    };
    const auto is_enemy = [](const Body& body) { return body.team == Team::enemies; };
    for (const Body& body : rollout.world().bodies | std::views::filter(is_enemy)) {
        const bool demanded = context.objectives.demands(body, rollout.standing());
        const Aimpoint target{body.id, box_of(body, context.defs).centre()};
        if (demanded) {
            offer(target, 10, true);
        } else if (body.is_warded() && context.bans.allows(Button::hack)) {
            // It must be staggered before it can be taken.
            offer(target, 4, false, context.defs.rules.hack.range);
        } else {
            offer(target, 1, false);
        }
    }
    for (const Objective& objective : context.objectives.undone(rollout.standing())) {
        if (objective.takes_a_shot) {
            offer({.place = objective.where.centre() + rollout.random.in_cube() * objective.where.size() / 5.0}, 10,
                  true);
        }
    }
    for (const Prop& prop : rollout.world().props) {
        if (prop.present && !context.defs[prop.def].effects.empty()) {
            offer({.place = box_of(prop, context.defs).centre()}, 1, false);
        }
    }
    for (const Projectile& shot : rollout.world().projectiles) {
        if (shot.owner == player.id && context.defs[shot.weapon].delivery.is_explosive()) {
            offer({.place = shot.position + shot.velocity * 0.08}, 3, false);
        }
    }
    return {victims.winner, is_urgent};
}

std::optional<Aimpoint> choose_host(Rollout& rollout, double course) {
    constexpr Ticks soon = ticks_per_second / 4;
    const Defs& defs = rollout.context().defs;
    const Body& player = rollout.player();
    if (!rollout.context().bans.allows(Button::hack) || rollout.world().players.front().hack.cooldown > soon) {
        return std::nullopt;
    }
    WeightedSampler<std::optional<Aimpoint>> hosts(rollout.random, {});
    for (const Body& body : rollout.world().bodies) {
        const Vec3 head = eye_of(body, defs);
        const Vec3 line = head - eye_of(player, defs);
        const bool is_barred = body.is_warded() && body.team != player.team;
        if (body.id != player.id && !is_barred && body.timers.resist < soon &&
            length(line) < defs.rules.hack.range + 100 && is_in_view(rollout, head, contents::stops_hack)) {
            hosts.offer(Aimpoint{body.id, head}, dot(line, heading_of(course)) > 0 ? 4 : 1);
        }
    }
    return hosts.winner;
}

std::optional<Aimpoint> choose_vantage(Rollout& rollout, double course) {
    WeightedSampler<std::optional<Aimpoint>> places(rollout.random, {});
    const Body& player = rollout.player();
    const Vec3 to_eye = eye_of(player, rollout.context().defs) - player.motion.position;
    for (const Vec3& feet : rollout.context().level.vantages) {
        const Vec3 line = feet - player.motion.position;
        if (length(line) < farthest_victim && dot(line, heading_of(course)) > 0 &&
            is_in_view(rollout, feet + to_eye, contents::stops_bodies)) {
            places.offer(Aimpoint{.place = feet + to_eye}, 1);
        }
    }
    return places.winner;
}

} // namespace kheper
