#include "sim/move/move_context.hpp"

namespace kheper {

void recover_stamina(MoveContext& m) {
    Motion::Stamina& stamina = m.motion.stamina;
    const bool supported = m.motion.grounded || m.motion.move == Move::wall_run || m.is_swimming();
    if (supported && stamina.charges < m.moves.stamina.charges && ++stamina.recovered >= m.moves.stamina.recovery) {
        stamina = {.charges = stamina.charges + 1};
    }
}

bool spend_stamina(MoveContext& m) {
    if (m.motion.stamina.charges == 0) {
        m.announce(Event::Type::winded);
        return false;
    }
    --m.motion.stamina.charges;
    return true;
}

} // namespace kheper
