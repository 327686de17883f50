#pragma once

#include "sim/grid.hpp"
#include "sim/world.hpp"

namespace kheper {

/// A grid that finds the bodies near a place. Made from the world each tick; good while no body goes farther than a
/// tick can take it.
class BodyGrid {
public:
    void rebuild(const World& world, const Defs& defs);

    /// Calls `visit(index)` for each of World::bodies that is not of that team.
    template <class Visit>
    void foes_of(Team team, const Visit& visit) const {
        for (std::size_t other = 0; other < teams_.size(); ++other) {
            if (other != static_cast<std::size_t>(team)) {
                std::ranges::for_each(teams_[other], visit);
            }
        }
    }

    /// Calls `visit(index)` for each of World::bodies that may touch `region`, and for some that do not.
    template <class Visit>
    void near(const Box& region, const Visit& visit) const {
        grid_.within(region.grown(reach_), visit);
    }

private:
    Grid grid_;
    std::array<std::vector<int>, 1 + most_heroes> teams_;
    double reach_ = 0;
};

} // namespace kheper
