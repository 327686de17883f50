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

/// How far a run for a score has come.
struct WaveScore {
    int wave = 0;
    std::int64_t score = 0;

    bool operator==(const WaveScore&) const = default;
};

struct Attempt {
    World world;
    std::shared_ptr<const World> checkpoint;
    std::array<std::shared_ptr<const World>, 3> earlier_checkpoints; ///< The latest first, and then nulls.

    double last_floor = infinity; ///< The height at which the player last stood.

    /// Of the checkpoint that waits to be saved.
    struct Crossing {
        double height = 0;           ///< Where it was crossed, or the floor before if that is lower.
        std::optional<Vec3> landing; ///< Where the player first stood after.
    } crossing;

    /// The last return to the checkpoint.
    struct Return {
        Ticks clock = 0;      ///< Zero if there has been none.
        bool is_idle = false; ///< The player has done nothing since.
        Ticks retry_held = 0;
    } last_return;

    Ticks clock = 0;
    int deaths = 0;
    std::vector<Split> splits;
    Outcome outcome = Outcome::running;
};

Attempt start_attempt(const Level& level, const Defs& defs, const StartOptions& options = {});

void make_room_in(Attempt& attempt, const Level& level);

/// Steps the world, then saves a checkpoint or returns to one. Does nothing once the attempt is over.
/// `events` is replaced with this tick's.
void advance(Attempt& attempt, const Command& command, const Level& level, const Defs& defs, Scratch& scratch,
             Events& events);

/// Nothing, in a level that is played against the clock.
std::optional<WaveScore> wave_score_of(const World& world, const Level& level);

std::uint64_t hash_of(const Attempt& attempt);

} // namespace kheper
