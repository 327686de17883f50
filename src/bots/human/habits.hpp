#pragma once

namespace kheper {

/// Each of these can be taken away from the bot, to see what it is worth.
struct Habits {
    bool moves = true;
    bool hacks = true;
    bool mends = true;
    bool shops = true;
    bool hacks_to_attack = true; ///< Without this, it hacks only when it is nearly dead or has nothing to shoot.
    bool attacks = true;
    bool is_choosy = true; ///< Without this, every kind of body is as good to it as every other.
};

} // namespace kheper
