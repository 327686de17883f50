#include "app/screens/input_guard.hpp"

namespace kheper {

bool InputGuard::blocks(const Input& input, LoadedLevel& loaded) {
    constexpr double wait_after_race = 0.35;
    constexpr double wait_after_fight = 0.7;
    const bool was_fighting = loaded.session().mode().is_for_score();
    if (age_ > (was_fighting ? wait_after_fight : wait_after_race)) {
        return false;
    }
    if (was_fighting && loaded.play().is_pressed("fire", input)) {
        reset();
    }
    return true;
}

} // namespace kheper
