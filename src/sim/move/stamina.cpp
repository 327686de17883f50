#include "sim/move/move_context.hpp"

namespace kheper {

void Stamina::start(MoveContext& m) {
    const bool supported = m.motion.grounded || m.motion.move == Move::wall_run || m.is_swimming();
    if (supported && charges < m.moves.stamina.charges && ++recovered >= m.moves.stamina.recovery) {
        *this = {.charges = charges + 1};
    }
}

bool Stamina::spend(MoveContext& m) {
    if (charges == 0) {
        m.announce(Event::Type::winded);
        return false;
    }
    --charges;
    return true;
}

} // namespace kheper
