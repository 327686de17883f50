// The part of the world that only Endless and Circuit use.
#pragma once

#include "defs/upgrade_def.hpp"
#include "sim/body_id.hpp"

namespace kheper {

struct Glitch {
    Vec3 position{}; ///< On the floor.
    double health = 0;
    Ticks ripe_for = 0;
};

struct Drop {
    enum class Kind : std::uint8_t { scrap, ammunition };

    Kind kind = Kind::scrap;
    int amount = 0;
    Vec3 position{};
    Ticks left = 0;
    bool is_flying = false; ///< To the player.
};

struct Survival {
    std::int64_t score = 0;
    int fresh_bodies = 0; ///< In a row.
    Ticks fresh_left = 0;
    bool is_won = false;
    bool plays_on = false;
    BodyId home = BodyId::none; ///< The body that waits while the player is in another.

    double board = 0;
    double next_glitch = 0; ///< From 0 to 1, as it comes due.
    std::vector<Glitch> glitches;

    std::vector<Drop> drops;
    int scrap = 0;
    std::vector<int> bought; ///< Of each upgrade.
    std::array<double, stat_count> factors = [] {
        std::array<double, stat_count> ones{};
        ones.fill(1);
        return ones;
    }();

    [[nodiscard]] double factor(Stat stat) const { return factors[static_cast<std::size_t>(stat)]; }
};

} // namespace kheper
