#include "app/cli/commands.hpp"
#include "bots/trial/fairness.hpp"
#include "core/suggestions.hpp"
#include "core/terminal.hpp"
#include "core/text.hpp"
#include "replay/run_file.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string result_text(const StepResult& result, const Route& route, const SessionConfig& config) {
    constexpr std::array endings{"done", "died", "stuck"};
    const RouteStep& step = route.steps[result.step];
    return Error{
        config.level->path.string(), step.line,
        fmt::format("{} to {:.0f} {:.0f} {:.0f}: {} at {:.0f} {:.0f} {:.0f}, tick {}, as {} with {:.0f} health",
                    name_of(step.act), step.feet.x, step.feet.y, step.feet.z,
                    endings[static_cast<std::size_t>(result.ending)], result.feet.x, result.feet.y, result.feet.z,
                    result.clock, (*config.defs)[result.body].name, result.health)}
        .text();
}

void print_row(const TrialSeries& series, const SessionConfig& config) {
    int setbacks = 0;
    std::map<int, const StepResult*> troubles;
    for (const TrialLog& log : series.tries) {
        setbacks += log.setbacks;
        for (const StepResult& result : log.results) {
            if (result.ending != StepResult::Ending::done) {
                troubles.try_emplace(result.step, &result);
            }
        }
    }
    print_line("| {} | {} of {} | {} | {} |", series.title, series.finishes(), series.tries.size(),
               series.passes() ? fmt::format("{:.1f}", series.median().run.time) : "fails", setbacks);
    std::fflush(stdout);
    for (const auto& [step, result] : troubles) {
        print_note("{}", result_text(*result, *series.route, config));
    }
    if (series.tries.front().run.level.empty()) {
        print_note("{}: no route crosses that checkpoint", config.level->path.string());
    }
}

const Route& route_named(const std::string& name, const Level& level) {
    std::vector<std::string> names(level.routes.size());
    std::ranges::transform(level.routes, names.begin(), &Route::name);
    const DefKey key = key_among(names, name);
    if (!key) {
        throw BadInput({level.path.string(), 0, unknown_name("route", name, names)});
    }
    return level.routes[key.index];
}

int try_one_route(const TrialArguments& arguments, const SessionConfig& config) {
    const Route& route = route_named(arguments.route, *config.level);
    const TrialSeries series = try_route(config, route, arguments.tries);
    for (const StepResult& result : series.median().results) {
        print_line("{}", result_text(result, route, config));
    }
    print_row(series, config);
    if (!arguments.output.empty()) {
        or_throw(write_file(arguments.output, run_text(series.median().run)));
    }
    return series.passes() ? 0 : 1;
}

} // namespace

int run_trial(const TrialArguments& arguments) {
    const SessionConfig config = load_config(arguments.choice);
    if (config.level->routes.empty()) {
        throw BadInput({config.level->path.string(), 0, "has no info_route for the tester to follow"});
    }
    if (!arguments.route.empty()) {
        return try_one_route(arguments, config);
    }
    const Fairness fairness = judge_fairness(config, arguments.tries);
    fmt::print("| Trial | Finishes | Median seconds | Deaths and retries |\n|---|---|---|---|\n");
    for (const auto* group : {&fairness.routes, &fairness.ordeals}) {
        for (const TrialSeries& series : *group) {
            print_row(series, config);
        }
    }
    if (fairness.routes.front().passes()) {
        const auto [bronze, silver, gold] = fairness.medal_times();
        fmt::print("\nbronze {}, silver {}, gold {}\n", to_seconds(bronze), to_seconds(silver), to_seconds(gold));
    }
    return fairness.passes() ? 0 : 1;
}

} // namespace kheper
