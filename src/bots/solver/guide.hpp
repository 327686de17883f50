#pragma once

#include "bots/solver/lattice.hpp"
#include "bots/solver/objectives.hpp"

#include <map>

namespace kheper {

/// The way to the nearest of some goals.
class GoalField {
public:
    /// Added to the straight distance from where the lattice knows no way.
    static constexpr double lost = 100'000;

    GoalField(const Lattice& lattice, std::vector<Box> goals) : lattice_(lattice), goals_(std::move(goals)) {}

    /// With the machines in `shut` standing in the way. Until this, every way is straight.
    void flood(std::span<const int> shut) { distances_ = lattice_.distances_to(goals_, shut); }

    [[nodiscard]] double distance_from(const Vec3& feet) const;
    /// A place a few strides along the way.
    [[nodiscard]] Vec3 beacon_from(const Vec3& feet) const;

private:
    [[nodiscard]] Vec3 nearest_goal(const Vec3& point) const;

    const Lattice& lattice_;
    std::vector<Box> goals_;
    std::optional<Distances> distances_;
};

/// Says where to go next, in two minds: a level may not need all of its objectives, or may need one that is out of the
/// way.
class Guide {
public:
    enum class Aim : std::uint8_t { finish, objectives };

    Guide(const Level& level, const Objectives& objectives, const Lattice& lattice, int threads)
        : level_(level), objectives_(objectives), lattice_(lattice), threads_(threads) {}

    /// Works out both bearings for each of them. No other thread may be using the guide.
    void survey(std::span<const ObjectiveState* const> standings);

    /// For the finish, by way of any hints; or for the nearest objective and then the finish, whatever the hints.
    /// `standing` must have been surveyed. The result lasts as long as the guide.
    [[nodiscard]] const GoalField& bearing(Aim aim, const ObjectiveState& standing) const;

private:
    [[nodiscard]] std::vector<Box> goals_for(Aim aim, const ObjectiveState& standing) const;

    const Level& level_;
    const Objectives& objectives_;
    const Lattice& lattice_;
    int threads_;
    std::map<std::uint64_t, GoalField> bearings_; ///< By a hash of goals and shut doors.
};

std::vector<Box> finishes_of(const Level& level);

} // namespace kheper
