#pragma once

#include "sim/grid.hpp"
#include "sim/world.hpp"

namespace kheper {

/// A grid that finds the bodies near a place. Made from the world each tick; good while no body goes farther than a
/// tick can take it.
class BodyGrid {
public:
    void rebuild(const World& world, const Defs& defs);

    [[nodiscard]] std::span<const int> on_side(Side side) const { return sides_[static_cast<std::size_t>(side)]; }

    /// Calls `visit(index)` for each of World::bodies that may touch `region`, and for some that do not.
    template <class Visit>
    void near(const Box& region, const Visit& visit) const {
        grid_.within(region.grown(reach_), visit);
    }

private:
    Grid grid_;
    std::array<std::vector<int>, 2> sides_;
    double reach_ = 0;
};

} // namespace kheper
