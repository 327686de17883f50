// Searches for a way through a level, then shortens it. With the same seed and a budget in ticks, the result is the
// same on any machine and any number of threads.
#pragma once

#include "bots/solver/bans.hpp"
#include "core/parallel.hpp"
#include "replay/session.hpp"

namespace kheper {

struct SearchProgress {
    std::int64_t ticks_played = 0;
    std::optional<Ticks> best; ///< The quickest finish so far.
};

struct SolveOptions {
    MoveBans bans;
    std::uint64_t seed = 1;
    int threads = core_count();
    /// Asked between batches, each of which plays some thousands of ticks.
    std::function<bool(const SearchProgress&)> has_budget;
    /// A way to the finish with no death in it, to be shortened in place of one that the search would have to find.
    std::span<const Command> known_way;
};

/// A budget that is repeatable.
std::function<bool(const SearchProgress&)> within_ticks(std::int64_t most);

struct Solution {
    /// To the finish, or else to as far as the search got.
    Run run;
    std::int64_t ticks_played = 0;

    // Where no finish was found:
    std::vector<Vec3> stood_at;
    std::vector<Vec3> flew_through;
    std::string next_goal; ///< In words.
};

/// The level must have a finish.
Solution solve(const SessionConfig& config, const SolveOptions& options);

bool has_finish(const Level& level);

} // namespace kheper
