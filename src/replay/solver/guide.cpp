#include "replay/solver/guide.hpp"

#include "core/hash.hpp"

namespace kheper {
namespace {

constexpr Vec3 to_shin{0, 0, 12};

} // namespace

Vec3 Bearing::nearest_goal(const Vec3& point) const {
    const auto gap = [&](const Box& goal) { return distance(goal.nearest_to(point), point); };
    return goals_.empty() ? point : std::ranges::min(goals_, {}, gap).nearest_to(point);
}

double Bearing::distance_from(const Vec3& feet) const {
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

Vec3 Bearing::beacon_from(const Vec3& feet) const {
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

const Bearing& Guide::bearing(Aim aim, const Standing& standing) {
    constexpr std::size_t most_floods = 96; // Each takes up to 4 MB.
    std::vector<Box> goals;
    if (aim == Aim::chores) {
        std::ranges::transform(chores_.undone(standing), std::back_inserter(goals), &Chore::where);
    }
    if (aim == Aim::finish && standing.hints < std::ssize(level_.route_hints)) {
        goals = {standing_box(level_.route_hints[standing.hints], 16, 16)};
    } else if (goals.empty()) {
        goals = finishes_of(level_);
    }
    Hasher key;
    key.add(standing.shut);
    for (const Box& goal : goals) {
        key.add_all(goal.min, goal.max);
    }
    if (const auto known = bearings_.find(key.digest()); known != bearings_.end()) {
        return known->second;
    }
    std::optional<Distances> distances;
    if (bearings_.size() < most_floods) {
        distances = lattice_.distances_to(goals, chores_.shut_machines(standing));
    }
    return bearings_.try_emplace(key.digest(), lattice_, std::move(goals), std::move(distances)).first->second;
}

} // namespace kheper
