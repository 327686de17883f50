#pragma once

#include "defs/moveset.hpp"

namespace kheper {

/// All of a body that shapes its navigation mesh. Bodies that agree in this share one.
struct Walker {
    double width = 0;
    double height = 0;
    double step = 0;
    double least_floor_z = 0;
    double leap_height = 0; ///< Zero if it only drops.
    double leap_length = 0;

    bool operator==(const Walker&) const = default;
};

inline Walker walker_of(const Moveset& moves, bool leaps) {
    constexpr double margin = 0.8; // A brain's jumps are not perfect.
    const double airtime = 2 * std::sqrt(2 * moves.jump.height / moves.air.gravity);
    return {moves.size.width,
            moves.size.height,
            moves.size.step,
            moves.size.least_floor_z,
            leaps ? margin * (moves.jump.height + std::min(moves.jump.air_jumps, 1) * moves.jump.air_height) : 0,
            leaps ? margin * margin * moves.run.speed * airtime : 0};
}

} // namespace kheper
