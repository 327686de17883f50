#pragma once

#include "app/loaded_level.hpp"

namespace kheper {

/// Keeps a finger that is still playing from running through a menu that has opened by itself.
class InputGuard {
public:
    void reset() { age_ = 0; }
    void update(double seconds) { age_ += seconds; }
    /// Whether the input is too early to be meant for the menu. After a fight, each early shot starts the wait again.
    bool blocks(const Input& input, LoadedLevel& loaded);

private:
    double age_ = 0; ///< Seconds.
};

} // namespace kheper
