// A player is a spirit that goes from body to body. A hero is one who plays against the level. The rest are the
// level's own, as a boss is.
#pragma once

#include "core/ticks.hpp"
#include "core/vec.hpp"
#include "defs/def_id.hpp"
#include "defs/upgrade_def.hpp"
#include "sim/body_id.hpp"
#include "sim/team.hpp"

#include <array>
#include <vector>

namespace kheper {

struct Hack {
    BodyId marked = BodyId::none;
    BodyId barred = BodyId::none; ///< With none marked, a body that would be but for its ward.
    Ticks cling = 0;
    Ticks cooldown = 0;
    Ticks whole_cooldown = 0; ///< What `cooldown` began at.
    Ticks held = 0;           ///< How long a press has gone unanswered; zero if there is none.

    bool is_waiting = false; ///< That press has waited for a ward to break, so it never steps out.

    struct Flight {
        BodyId target = BodyId::none;
        Ticks left = 0;
        Vec3 velocity{}; ///< What the player brings along.
    } flight;
};

constexpr std::array<double, stat_count> unchanged_stats() {
    std::array<double, stat_count> ones{};
    ones.fill(1);
    return ones;
}

/// What a player has bought, which goes along into any body.
struct Upgrades {
    int scrap = 0;
    std::vector<int> bought; ///< Of each upgrade.
    std::array<double, stat_count> factors = unchanged_stats();

    [[nodiscard]] double factor(Stat stat) const { return factors[static_cast<std::size_t>(stat)]; }
};

struct Style {
    double meter = 0;
    std::int64_t total = 0;
    int chain = 0;                          ///< New bodies taken in a row, each during the surge of the last.
    std::array<DefId<FeatDef>, 8> recent{}; ///< The latest first.
};

/// What a player has done.
struct Tally {
    int kills = 0;
    int hacks = 0;
    int deaths = 0;
    std::int64_t score = 0;
    int fresh_bodies = 0; ///< Taken in a row.
    Ticks fresh_left = 0; ///< Until that streak loses one.
};

struct Player {
    BodyId body = BodyId::none;
    Team team = Team::heroes;
    DefId<BrainDef> brain; ///< Drives the player in any body, in place of commands from outside.
    int spawn = -1;        ///< A hacker's, in Level::spawns. Its death sets off that wiring, in whichever body it is.
    BodyId home = BodyId::none; ///< The body that waits while the player is in another.
    Hack hack;

    /// Hacks with no kill between them cool down more and more slowly.
    struct Strain {
        int hacks = 0;
        Ticks left = 0;
    } strain;

    Upgrades upgrades;
    Tally tally;
    Style style;

    [[nodiscard]] bool is_hero() const { return team != Team::enemies; }
};

} // namespace kheper
