#include "bots/solver/guide.hpp"

#include "core/hash.hpp"
#include "core/parallel.hpp"

namespace kheper {
namespace {

constexpr Vec3 to_shin{0, 0, 12};

std::uint64_t key_of(std::span<const Box> goals, const ObjectiveState& standing) {
    return hash_of_all(standing.shut, goals);
}

} // namespace

Vec3 GoalField::nearest_goal(const Vec3& point) const {
    const auto gap = [&](const Box& goal) { return distance(goal.nearest_to(point), point); };
    return goals_.empty() ? point : std::ranges::min(goals_, {}, gap).nearest_to(point);
}

double GoalField::distance_from(const Vec3& feet) const {
    const Vec3 point = feet + to_shin;
    if (!distances_) {
        return distance(point, nearest_goal(point));
    }
    const int cell = lattice_.best_cell_near(point, *distances_);
    if (cell < 0) {
        return lost + distance(point, nearest_goal(point));
    }
    return distances_->left[cell] + distance(point, lattice_.point_of(cell));
}

Vec3 GoalField::beacon_from(const Vec3& feet) const {
    constexpr double far_enough = 190;
    constexpr double a_link = 400;
    const Vec3 point = feet + to_shin;
    if (!distances_) {
        return nearest_goal(point);
    }
    for (int cell = lattice_.best_cell_near(point, *distances_); cell >= 0;) {
        const Vec3 here = lattice_.point_of(cell);
        cell = distances_->next[cell];
        if (distance(flat(here), flat(point)) > far_enough ||
            (cell >= 0 && distance(here, lattice_.point_of(cell)) > a_link)) {
            return here;
        }
    }
    return nearest_goal(point);
}

std::vector<Box> finishes_of(const Level& level) {
    std::vector<Box> finishes;
    for (const Trigger& trigger : level.triggers) {
        if (trigger.kind == Trigger::Kind::finish && !trigger.volume.bounds().empty()) {
            finishes.push_back(trigger.volume.bounds());
        }
    }
    return finishes;
}

std::vector<Box> Guide::goals_for(Aim aim, const ObjectiveState& standing) const {
    std::vector<Box> goals;
    if (aim == Aim::objectives) {
        std::ranges::transform(objectives_.undone(standing), std::back_inserter(goals), &Objective::where);
    }
    if (aim == Aim::finish && standing.hints < std::ssize(level_.route_hints)) {
        goals = {standing_box(level_.route_hints[standing.hints], 16, 16)};
    } else if (goals.empty()) {
        goals = finishes_of(level_);
    }
    return goals;
}

void Guide::survey(std::span<const ObjectiveState* const> standings) {
    constexpr std::size_t most_floods = 96; // Each takes up to 4 MB.
    std::vector<std::pair<GoalField*, std::vector<int>>> unflooded;
    for (const ObjectiveState* standing : standings) {
        for (const Aim aim : {Aim::finish, Aim::objectives}) {
            const std::vector<Box> goals = goals_for(aim, *standing);
            const auto [entry, is_new] = bearings_.try_emplace(key_of(goals, *standing), lattice_, goals);
            if (is_new && bearings_.size() <= most_floods) {
                unflooded.emplace_back(&entry->second, objectives_.shut_machines(*standing));
            }
        }
    }
    in_parallel(static_cast<int>(unflooded.size()), threads_,
                [&](int job, int /*worker*/) { unflooded[job].first->flood(unflooded[job].second); });
}

const GoalField& Guide::bearing(Aim aim, const ObjectiveState& standing) const {
    return bearings_.at(key_of(goals_for(aim, standing), standing));
}

} // namespace kheper
