#include "sim/body_grid.hpp"

#include <bit>

namespace kheper {

void BodyGrid::rebuild(const World& world, const Defs& defs) {
    grid_.reset(world.bodies.size());
    for (std::vector<int>& team : teams_) {
        team.clear();
    }
    double widest = 0;
    for (int index = 0; const Body& body : world.bodies) {
        grid_.add(body.motion.position);
        teams_[static_cast<std::size_t>(body.team)].push_back(index++);
        widest = std::max(widest, 2 * defs[body.def].hit_reach);
    }
    reach_ = widest / 2 + defs.rules.top_speed * tick_seconds + 1;
}

} // namespace kheper
