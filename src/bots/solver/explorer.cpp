#include "bots/solver/explorer.hpp"

#include "bots/solver/rollout_policy.hpp"
#include "core/hash.hpp"

namespace kheper {
namespace {

constexpr int explorers_a_batch = 48;
constexpr std::size_t by_novelty = 2;

// A patch's rank is a distance, and these are added to it.
constexpr double units_a_try = 24;
constexpr double units_for_air = 120;
constexpr double units_for_doom = 600;
constexpr double units_a_hint = 20'000;

std::int64_t step_of(double value, double step) {
    return static_cast<std::int64_t>(std::floor(value / step));
}

std::array<std::int64_t, 3> step_of(const Vec3& place, const Vec3& step) {
    return {step_of(place.x, step.x), step_of(place.y, step.y), step_of(place.z + 8, step.z)};
}

/// All that is under way nearby, coarsely, so that waiting for it counts as getting somewhere.
std::uint64_t state_of_machinery(const World& world, const Level& level) {
    const Vec3& feet = world.player_body().motion.position;
    Hasher hasher;
    for (std::size_t index = 0; index < world.machines.size(); ++index) {
        const MachineState& state = world.machines[index];
        if (level.machines[index].solids.bounds().moved(state.offset).grown(384).contains({feet, feet})) {
            hasher.add_all(step_of(state.offset, Vec3{96}), state.stop, state.wait / ticks_per_second);
        }
    }
    for (const Signal& signal : world.signals) {
        hasher.add((signal.due - world.tick) / ticks_per_second);
    }
    return hasher.digest();
}

} // namespace

Explorer::Explorer(SearchTree& tree, Guide& guide) : tree_(tree), guide_(guide) {
    Scratch scratch;
    Sighting start = sight(Rollout(tree.context(), tree.root(), 0, scratch));
    start.is_footing = true;
    guide_.survey(std::array{&std::as_const(start.node.standing)});
    file(std::move(start));
}

Explorer::Sighting Explorer::sight(const Rollout& rollout) {
    const World& world = rollout.world();
    const Body& player = rollout.player();
    const Motion& motion = player.motion;
    const ObjectiveState& standing = rollout.standing();
    Sighting sighting{.node = rollout.node(),
                      .merit = player.health / 2 - rollout.attempt().clock,
                      .feet = motion.position,
                      .work_left = rollout.context().objectives.work_left(world, standing),
                      .is_footing = motion.grounded || motion.liquid != contents::air};
    for (const Body& body : world.bodies) {
        if (body.room >= 0 && body.team == Team::enemies) {
            sighting.foe_distance = std::min(sighting.foe_distance, distance(body.motion.position, motion.position));
        }
    }
    for (const PendingSpawn& arrival : world.arrivals) {
        sighting.foe_distance = arrival.room >= 0 ? 0 : sighting.foe_distance;
    }
    sighting.patch = hash_of_all(step_of(motion.position, {112, 112, 56}), standing, step_of(sighting.work_left, 160),
                                 player.def, sighting.is_footing);
    sighting.kind = hash_of_all(sighting.patch, motion.move, motion.states.stamina.charges,
                                motion.states.jump.air_jumps, motion.states.air_dash.is_spent,
                                motion.states.hover.is_spent, step_of(motion.velocity + 250.0, Vec3{500}),
                                world.players.front().hack.cooldown > 0, player.kit.ability.cooldown > 0,
                                world.arrivals.size(), state_of_machinery(world, rollout.context().level));
    return sighting;
}

bool Explorer::is_news(const Sighting& sighting) const {
    const auto holder = holders_.find(sighting.kind);
    return holder == holders_.end() || sighting.merit > holder->second.merit + Rollout::beat;
}

void Explorer::play(Rollout& rollout, const GoalField& bearing, int tries, std::vector<Sighting>& sightings) const {
    // Where following the guide has failed again and again, it is trusted less.
    RolloutPolicy policy(
        rollout, [&](const Vec3& feet) { return bearing.beacon_from(feet); }, std::min(0.15 + tries * 0.04, 0.6));
    const Ticks length = 60 + rollout.random.below(140);
    // A leap is seen through, to learn whether it lands.
    const auto goes_on = [&] {
        return rollout.age() < length + (rollout.player().motion.grounded ? 0 : 2 * ticks_per_second);
    };
    while (goes_on() && rollout.play(policy.next())) {
        if ((rollout.is_on_beat() || !goes_on()) && rollout.player().motion.move != Move::hack) {
            sightings.push_back(sight(rollout));
        }
    }
    for (Sighting& sighting : sightings | std::views::reverse) {
        if (rollout.attempt().deaths == 0 || sighting.is_footing) {
            break;
        }
        sighting.is_doomed = true;
        sighting.patch = ~sighting.patch;
        sighting.kind = ~sighting.kind;
    }
    std::erase_if(sightings, [&](const Sighting& sighting) { return !is_news(sighting); });
}

double Explorer::rank(std::size_t queue, const Patch& patch) {
    return queue == by_novelty ? patch.tries + (patch.is_footing ? 0 : 6)
                               : patch.view_options[queue] + patch.tries * units_a_try;
}

int Explorer::patch_for(const Sighting& sighting) {
    const auto [entry, is_new] = patch_indices_.try_emplace(sighting.patch, static_cast<int>(patches_.size()));
    if (!is_new) {
        return entry->second;
    }
    Patch& patch = patches_.emplace_back(Patch{.feet = sighting.feet, .is_footing = sighting.is_footing});
    const ObjectiveState& standing = sighting.node.standing;
    const double handicap = (sighting.is_footing ? 0 : units_for_air) + (sighting.is_doomed ? units_for_doom : 0);
    const double to_finish = guide_.bearing(Guide::Aim::finish, standing).distance_from(patch.feet);
    const double to_objective = sighting.foe_distance < infinity
                                    ? sighting.foe_distance / 4
                                    : guide_.bearing(Guide::Aim::objectives, standing).distance_from(patch.feet);
    patch.distance = {to_finish, to_objective};
    patch.view_options = {to_finish + handicap - units_a_hint * standing.hints,
                          to_objective + sighting.work_left + handicap};
    for (std::size_t queue = 0; queue < queues_.size(); ++queue) {
        queues_[queue].emplace(rank(queue, patch), entry->second);
    }
    return entry->second;
}

void Explorer::file(Sighting sighting) {
    if (!is_news(sighting)) {
        return;
    }
    std::vector<SearchNodePtr>& nodes = patches_[patch_for(sighting)].nodes;
    const auto [holder, is_new] = holders_.try_emplace(sighting.kind, Holder{static_cast<int>(nodes.size())});
    nodes.resize(nodes.size() + (is_new ? 1 : 0));
    holder->second.merit = sighting.merit;
    nodes[holder->second.slot] = std::make_shared<SearchNode>(std::move(sighting.node));
}

Explorer::Patch& Explorer::take_turn(std::size_t queue) {
    while (true) {
        // A try from another queue leaves this one's entry out of date.
        const auto [ranked_at, index] = queues_[queue].top();
        queues_[queue].pop();
        Patch& patch = patches_[index];
        const bool is_due = ranked_at == rank(queue, patch);
        patch.tries += is_due ? 1 : 0;
        queues_[queue].emplace(rank(queue, patch), index);
        if (is_due) {
            return patch;
        }
    }
}

void Explorer::explore() {
    constexpr std::array<std::size_t, 6> turns{0, 1, 0, 1, 1, by_novelty};
    Random& random = tree_.random;
    std::vector<SearchNodePtr> starts;
    std::vector<std::pair<const GoalField*, int>> orders;
    for (int index = 0; index < explorers_a_batch; ++index) {
        const std::size_t queue = turns[index % turns.size()];
        const Patch& patch = take_turn(queue);
        starts.push_back(patch.nodes[random.below(static_cast<int>(patch.nodes.size()))]);
        const auto aim = static_cast<Guide::Aim>(queue == by_novelty ? random.below(2) : queue);
        orders.emplace_back(&guide_.bearing(aim, starts.back()->standing), queue == by_novelty ? 100 : patch.tries);
    }
    std::vector<std::vector<Sighting>> sightings(starts.size());
    tree_.send(starts, [&](int index, Rollout& rollout) {
        play(rollout, *orders[index].first, orders[index].second, sightings[index]);
    });
    std::vector<const ObjectiveState*> standings;
    for (const Sighting& sighting : sightings | std::views::join) {
        const auto is_its = [&](const ObjectiveState* standing) { return *standing == sighting.node.standing; };
        if (std::ranges::none_of(standings, is_its)) {
            standings.push_back(&sighting.node.standing);
        }
    }
    guide_.survey(standings);
    for (Sighting& sighting : sightings | std::views::join) {
        file(std::move(sighting));
    }
}

const Explorer::Patch& Explorer::farthest() const {
    // A door that has opened can leave the finish out of the lattice's reach, and is progress all the same.
    return *std::ranges::min_element(patches_, {}, [](const Patch& patch) {
        const double lost = patch.distance[1] >= GoalField::lost ? GoalField::lost : 0;
        return std::pair(!patch.is_footing, patch.view_options[1] - lost);
    });
}

} // namespace kheper
