#include "sim/move/motion.hpp"

#include <array>

namespace kheper {

Motion motion_at(const Vec3& feet, const Moveset& moves) {
    Motion motion;
    motion.position = feet;
    motion.stamina.charges = moves.stamina.charges;
    motion.jump.air_jumps = moves.jump.air_jumps;
    return motion;
}

std::string_view move_name(const Motion& motion) {
    return motion.move == Move::free && motion.grounded ? "ground" : move_names[static_cast<std::size_t>(motion.move)];
}

} // namespace kheper
