#include "sim/mind/conditions.hpp"

#include "sim/mind/intent.hpp"
#include "sim/space.hpp"

#include <ranges>

namespace kheper {
namespace {

bool is_ready(const Weapon& weapon) {
    return weapon.def && weapon.cooldown == 0 && weapon.shots_left == 0 && weapon.reloading == 0;
}

/// Whether the body could run straight to `place`: nothing in the way, and a floor all along it.
bool has_floor_to(const Sim& sim, const Body& body, const Vec3& place) {
    const Moveset::Size& size = sim.defs[body.def].moves.size;
    const Box box = box_of(body, sim.defs).grown({-4, -4, 0}).moved(up * size.step);
    const Vec3 line = flat(place - body.motion.position);
    const int strides = 1 + static_cast<int>(length(line) / size.width);
    const auto has_floor = [&](int stride) {
        const Vec3 knee = body.motion.position + line * (stride + 1.0) / static_cast<double>(strides) + up * size.step;
        return is_safe_ground(sim, knee, 4 * size.step);
    };
    return place.z - body.motion.position.z < 2 * size.height &&
           !sweep_level(sim.level, sim.world, box, move_toward(line, Vec3{}, size.width)) &&
           std::ranges::all_of(std::views::iota(0, strides), has_floor);
}

/// A `range` of zero is any.
template <class Filter>
int count_allies(const Sim& sim, const Body& body, double range, const Filter& counts) {
    int count = 0;
    const auto consider = [&](const Body& other) {
        const bool is_near = range == 0 || distance(other.motion.position, body.motion.position) <= range;
        count += other.team == body.team && other.id != body.id && other.alive() && is_near && counts(other) ? 1 : 0;
    };
    if (range == 0) {
        std::ranges::for_each(sim.world.bodies, consider);
    } else {
        sim.scratch.crowd.near(Box{body.motion.position, body.motion.position}.grown(range),
                               [&](int index) { consider(sim.world.bodies[index]); });
    }
    return count;
}

bool is_aimed_at(const Sim& sim, const Body& body) {
    constexpr double in_the_sights = 0.995; // The cosine of about 6 degrees.
    const Body* foe = body.mind.sees_foe ? sim.world.find(body.mind.foe) : nullptr;
    return foe != nullptr && dot(direction(box_of(body, sim.defs).centre() - eye_of(*foe, sim.defs)),
                                 axes_of(foe->head).forward) > in_the_sights;
}

bool is_met(const Sim& sim, const Body& body, Condition::Kind kind, const Condition& figures, Random& luck) {
    using Kind = Condition::Kind;
    const double range = figures.distance;
    constexpr double on_target = 0.985; // The cosine of 10 degrees.
    const Mind& mind = body.mind;
    const auto to_foe = [&] { return mind.foe_at - eye_of(body, sim.defs); };
    switch (kind) {
    case Kind::always:
        return true;
    case Kind::sees_foe:
        return mind.sees_foe;
    case Kind::lost_foe:
        return !mind.sees_foe;
    case Kind::alarmed:
        return mind.alarmed;
    case Kind::foe_within:
        return mind.sees_foe && length(to_foe()) <= range + sim.defs[body.def].added_reach();
    case Kind::foe_beyond:
        return mind.sees_foe && length(to_foe()) > range + sim.defs[body.def].added_reach();
    case Kind::facing_foe:
        return mind.sees_foe && dot(direction(to_foe()), axes_of(aim_of(body)).forward) > on_target;
    case Kind::level_with_foe:
        return mind.sees_foe && (range == 0 || length(to_foe()) <= range) && has_floor_to(sim, body, mind.foe_at);
    case Kind::arrived:
        return mind.progress == Mind::Progress::arrived;
    case Kind::no_route:
        return mind.progress == Mind::Progress::no_route;
    case Kind::has_round:
        return mind.waypoint >= 0;
    case Kind::gun_empty:
        return body.kit.gun.def && (body.kit.gun.magazine == 0 || body.kit.gun.reloading > 0);
    case Kind::gun_ready:
        return is_ready(body.kit.gun) && body.kit.gun.magazine > 0 && !mind.is_screened;
    case Kind::ability_ready:
        return is_ready(body.kit.ability);
    case Kind::ability2_ready:
        return is_ready(body.kit.ability2);
    case Kind::hack_ready: {
        const Player* hacker = sim.world.player_in(body.id);
        return hacker != nullptr && hacker->hack.cooldown == 0 && body.motion.move != Move::hack;
    }
    case Kind::health_below:
        return body.health < figures.share * sim.defs[body.def].health;
    case Kind::chance:
        return luck.chance(figures.share);
    case Kind::cunning:
        return luck.chance(figures.share * sim.world.difficulty.cunning);
    case Kind::signalled:
        return ((mind.signals >> figures.signal_index) & 1U) != 0;
    case Kind::allies_below:
        return count_allies(sim, body, range, [](const Body& /*ally*/) { return true; }) < figures.count;
    case Kind::ally_hurt:
        return count_allies(sim, body, range, [&](const Body& ally) {
                   return ally.health < figures.share * sim.defs[ally.def].health;
               }) > 0;
    case Kind::mounts_below:
        return (body.mount.has_riders || sim.defs[body.def].mounts.empty()) &&
               count_allies(sim, body, 0, [&](const Body& ally) { return ally.mount.carrier == body.id; }) <
                   figures.count;
    case Kind::foe_in_air:
        return mind.sees_foe && mind.is_foe_in_air;
    case Kind::foe_above:
        return mind.foe != BodyId::none && mind.foe_at.z - box_of(body, sim.defs).centre().z > range;
    case Kind::aimed_at:
        return is_aimed_at(sim, body);
    case Kind::in_air:
        return !body.motion.grounded;
    case Kind::on_wall:
        return body.motion.move == Move::wall_run;
    }
    return false;
}

} // namespace

bool are_conditions_met(const Sim& sim, const Body& body, const Transition& transition, int number) {
    if (transition.is_once && ((body.mind.taken_once >> transition.once_index) & 1U) != 0) {
        return false;
    }
    // None has been drawn for the state that a brain starts in.
    const std::uint64_t drawn = body.mind.luck != 0
                                    ? body.mind.luck
                                    : Random{sim.world.seed ^ (static_cast<std::uint64_t>(body.id) << 32U)}.next();
    Random luck{drawn + static_cast<std::uint64_t>(number)};
    const auto holds = [&](const Condition& condition) {
        return is_met(sim, body, condition.kind, condition, luck) != condition.is_negated;
    };
    return holds(transition.when) && is_met(sim, body, transition.also, transition.when, luck) &&
           std::ranges::all_of(transition.all, holds);
}

void use_up(Mind& mind, const Transition& transition) {
    const auto forget_signal = [&](const Condition& condition) {
        mind.signals &= condition.signal.empty() ? ~std::uint64_t{0} : ~(std::uint64_t{1} << condition.signal_index);
    };
    forget_signal(transition.when);
    std::ranges::for_each(transition.all, forget_signal);
    mind.taken_once |= transition.is_once ? std::uint64_t{1} << transition.once_index : 0;
}

} // namespace kheper
