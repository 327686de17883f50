// One try at a level: the world, and all that outlasts a death. Like the world, it is a value.
#pragma once

#include "core/enum_names.hpp"
#include "sim/sim.hpp"

#include <memory>

namespace kheper {

NAMED_ENUM(Outcome, running, finished, lost)

/// The clock when a checkpoint was first crossed.
struct Split {
    int checkpoint = 0; ///< Its number.
    Ticks clock = 0;

    bool operator==(const Split&) const = default;
};

struct Attempt {
    World world;
    std::shared_ptr<const World> checkpoint;
    std::array<std::shared_ptr<const World>, 3> earlier_checkpoints; ///< The latest first, and then nulls.

    /// Of the checkpoint that waits to be saved.
    struct Crossing {
        double height = 0;           ///< Where it was crossed, or the floor before if that is lower.
        std::optional<Vec3> landing; ///< Where its toucher first stood after.
    } crossing;

    /// What checkpoints need to know of a hero.
    struct HeroHistory {
        double last_floor = infinity; ///< The height at which the hero last stood.
        Ticks returned_at = 0;        ///< The clock at the last return to this checkpoint; zero if there has been none.
        bool is_idle = false;         ///< The hero has done nothing since.
        Ticks retry_held = 0;
    };
    std::array<HeroHistory, most_heroes> heroes{};

    Ticks clock = 0;
    int deaths = 0; ///< Of all heroes together.
    std::vector<Split> splits;
    Outcome outcome = Outcome::running;
};

Attempt start_attempt(const Level& level, const Defs& defs, const StartOptions& options = {});

void make_room_in(Attempt& attempt, const Level& level);

/// Steps the world, then saves a checkpoint or returns to one. Does nothing once the attempt is over.
/// `commands` has one for each hero, and `events` is replaced with this tick's.
void advance_all(Attempt& attempt, std::span<const Command> commands, const Level& level, const Defs& defs,
                 Scratch& scratch, Events& events);

/// For a game of one hero.
inline void advance(Attempt& attempt, const Command& command, const Level& level, const Defs& defs, Scratch& scratch,
                    Events& events) {
    advance_all(attempt, std::span(&command, 1), level, defs, scratch, events);
}

std::uint64_t hash_of(const Attempt& attempt);

} // namespace kheper
