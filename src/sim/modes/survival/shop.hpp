#pragma once

#include "sim/sim.hpp"

namespace kheper {

struct Offer {
    /// Or why it is not.
    enum class Standing : std::uint8_t { for_sale, sold_out, needless, too_dear };

    const UpgradeDef* upgrade = nullptr;
    int owned = 0;
    int price = 0;
    Standing standing = Standing::for_sale;
};

/// One for each upgrade while the shop is open, which is between waves; otherwise none.
std::vector<Offer> offers_in(const World& world, const Player& hero, const Level& level, const Defs& defs);

/// Answers the `buy` of a hero's command.
void work_shop(const Sim& sim, Survival& survival, Player& hero);

} // namespace kheper
