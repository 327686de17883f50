#include "sim/crowd.hpp"

#include <bit>

namespace kheper {

void Crowd::rebuild(const World& world, const Defs& defs) {
    buckets_.assign(std::bit_ceil(4 * world.bodies.size()), -1);
    members_.clear();
    for (std::vector<int>& side : sides_) {
        side.clear();
    }
    double widest = 0;
    for (const Body& body : world.bodies) {
        const Cell cell = cell_at(body.motion.position);
        const int index = static_cast<int>(members_.size());
        members_.push_back({body.motion.position, cell, std::exchange(buckets_[bucket_of(cell)], index)});
        sides_[static_cast<std::size_t>(body.side)].push_back(index);
        widest = std::max(widest, defs[body.def].moves.size.width);
    }
    reach_ = widest / 2 + defs.rules.top_speed * tick_seconds + 1;
}

} // namespace kheper
