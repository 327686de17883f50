// One try at a route by the bot.
#pragma once

#include "bots/human/bot.hpp"

namespace kheper {

struct TrialLog : RouteLog {
    Run run;

    [[nodiscard]] bool is_finished() const { return run.outcome == Outcome::finished; }
};

/// The try is given up at the setback after these.
inline constexpr int most_setbacks = 4;

/// `route` takes the place of any that the options name.
TrialLog play_route(const SessionConfig& config, const Route& route, BotOptions options = {});

} // namespace kheper
