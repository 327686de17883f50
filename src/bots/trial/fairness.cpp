#include "bots/trial/fairness.hpp"

#include "bots/trial/less_reach.hpp"
#include "core/parallel.hpp"

#include <fmt/core.h>

namespace kheper {

int TrialSeries::finishes() const {
    return static_cast<int>(std::ranges::count_if(tries, &TrialLog::is_finished));
}

bool Fairness::passes() const {
    return std::ranges::all_of(routes, &TrialSeries::passes) && std::ranges::all_of(ordeals, &TrialSeries::passes);
}

std::array<Ticks, medal_names.size()> Fairness::medal_times() const {
    const auto in_seconds = [](double ticks) {
        return static_cast<Ticks>(std::ceil(ticks / ticks_per_second)) * ticks_per_second;
    };
    const Ticks usual = routes.front().median().run.ticks;
    Ticks best = usual;
    for (const TrialSeries& series : routes) {
        best = series.passes() ? std::min(best, series.median().run.ticks) : best;
    }
    return {in_seconds(usual * 1.75), in_seconds(usual * 1.2), in_seconds(best)};
}

TrialSeries try_route(const SessionConfig& config, const Route& route, int tries, int bare_from) {
    TrialSeries series{route.name, &route, std::vector<TrialLog>(tries)};
    in_parallel(tries, core_count(), [&](int index, int /*worker*/) {
        series.tries[index] =
            play_route(config, route, {.seed = static_cast<std::uint64_t>(index) + 1, .bare_from = bare_from});
    });
    std::ranges::sort(series.tries, {}, [](const TrialLog& log) {
        return std::tuple(!log.is_finished(), log.run.ticks, log.run.recording.hashes);
    });
    return series;
}

Fairness judge_fairness(const SessionConfig& config, int tries) {
    Fairness fairness;
    for (const Route& route : config.level->routes) {
        fairness.routes.push_back(try_route(config, route, tries));
    }
    const Route& main = config.level->routes.front();
    fairness.ordeals.push_back(try_route(with_less_reach(config, spare_reach), main, tries));
    fairness.ordeals.back().title = fmt::format("{:.0f}% to spare", 100 * (spare_reach - 1));
    for (int checkpoint = 1; checkpoint <= config.level->checkpoint_count; ++checkpoint) {
        const auto crosses = [&](const TrialSeries& series) {
            return series.tries.front().run.split_at(checkpoint).has_value();
        };
        const auto series = std::ranges::find_if(fairness.routes, crosses);
        // One that no route crosses cannot pass.
        fairness.ordeals.push_back(series != fairness.routes.end()
                                       ? try_route(config, *series->route, std::min(tries, 3), checkpoint)
                                       : TrialSeries{"", &main, {TrialLog{}}});
        fairness.ordeals.back().title = fmt::format("from checkpoint {}", checkpoint);
    }
    return fairness;
}

} // namespace kheper
