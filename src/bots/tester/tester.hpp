// A play-tester that knows the way, and is no better than an ordinary player at anything else. Unlike the solver it
// never looks ahead and never takes a tick back: when it dies, it goes back to the checkpoint.
#pragma once

#include "replay/session.hpp"

namespace kheper {

struct TrialOptions {
    std::uint64_t seed = 1; ///< Of the tester's errors. The world keeps its own.
    /// Once the checkpoint of this number is saved, it returns there and steps out, to go on with nothing in hand.
    int bare_from = 0;
};

struct TrialLog {
    struct Entry {
        enum class Ending : std::uint8_t { done, died, stuck };

        int step = 0;
        Ending ending = Ending::done;
        Ticks clock = 0;
        Vec3 feet{};
        DefId<BodyDef> body;
        double health = 0;
    };

    Run run;
    std::vector<Entry> entries; ///< One each time that a step ends.
    int setbacks = 0;           ///< Deaths, and retries when stuck.

    [[nodiscard]] bool is_finished() const { return run.outcome == Outcome::finished; }
};

/// It gives up at the setback after these.
inline constexpr int most_setbacks = 4;

TrialLog play_route(const SessionConfig& config, const Route& route, const TrialOptions& options = {});

/// The same config with every run, jump, flight, blast, hack and ability carrying `factor` times less far.
SessionConfig with_less_reach(const SessionConfig& config, double factor);

} // namespace kheper
