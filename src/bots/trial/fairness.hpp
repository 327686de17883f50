// Whether a level is fair, by the bot's runs of it.
#pragma once

#include "bots/trial/trial.hpp"

namespace kheper {

/// By how much every move of the main route must be able to fall short.
inline constexpr double spare_reach = 1.15;

/// Several tries under one condition.
struct TrialSeries {
    std::string title;
    const Route* route = nullptr;
    std::vector<TrialLog> tries; ///< Finishes first, and of those the quickest.

    [[nodiscard]] int finishes() const;
    [[nodiscard]] const TrialLog& median() const { return tries[tries.size() / 2]; }
    /// Most tries finish.
    [[nodiscard]] bool passes() const { return median().is_finished(); }
};

struct Fairness {
    std::vector<TrialSeries> routes; ///< The main one first.
    /// The main route with less reach, and then from each checkpoint in the spirit's own body.
    std::vector<TrialSeries> ordeals;

    [[nodiscard]] bool passes() const;
    /// Bronze, silver and gold, in whole seconds. The bot has beaten each.
    [[nodiscard]] std::array<Ticks, medal_names.size()> medal_times() const;
};

inline constexpr int usual_tries = 5;

TrialSeries try_route(const SessionConfig& config, const Route& route, int tries, int bare_from = 0);

/// The level must have a route.
Fairness judge_fairness(const SessionConfig& config, int tries = usual_tries);

} // namespace kheper
