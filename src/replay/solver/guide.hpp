#pragma once

#include "replay/solver/chores.hpp"
#include "replay/solver/lattice.hpp"

#include <map>

namespace kheper {

/// The way to the nearest of some goals.
class Bearing {
public:
    /// Added to the straight distance from where the lattice knows no way.
    static constexpr double lost = 100'000;

    /// With no `distances`, every way is straight.
    Bearing(const Lattice& lattice, std::vector<Box> goals, std::optional<Distances> distances)
        : lattice_(lattice), goals_(std::move(goals)), distances_(std::move(distances)) {}

    [[nodiscard]] double distance_from(const Vec3& feet) const;
    /// A place a few strides along the way.
    [[nodiscard]] Vec3 beacon_from(const Vec3& feet) const;

private:
    [[nodiscard]] Vec3 nearest_goal(const Vec3& point) const;

    const Lattice& lattice_;
    std::vector<Box> goals_;
    std::optional<Distances> distances_;
};

/// Says where to go next, in two minds: a level may not need all of its chores, or may need one that is out of the way.
class Guide {
public:
    enum class Aim : std::uint8_t { finish, chores };

    Guide(const Level& level, const Chores& chores, const Lattice& lattice)
        : level_(level), chores_(chores), lattice_(lattice) {}

    /// For the finish, by way of any hints; or for the nearest chore and then the finish, whatever the hints.
    /// Works it out on first use, so only one thread may ask. The result lasts as long as the guide.
    const Bearing& bearing(Aim aim, const Standing& standing);

private:
    const Level& level_;
    const Chores& chores_;
    const Lattice& lattice_;
    std::map<std::uint64_t, Bearing> bearings_; ///< By a hash of goals and shut doors.
};

std::vector<Box> finishes_of(const Level& level);

} // namespace kheper
