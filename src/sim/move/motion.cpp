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
    static constexpr auto names =
        std::to_array<std::string_view>({"air", "dash", "slide", "pound", "wallrun", "fly", "grapple", "hack"});
    static_assert(names.size() == static_cast<std::size_t>(Move::hack) + 1);
    return motion.move == Move::free && motion.grounded ? "ground" : names[static_cast<std::size_t>(motion.move)];
}

} // namespace kheper
