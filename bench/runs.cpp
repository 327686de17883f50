// Verifying the campaign's author runs, and solving its first level.
#include "bots/solver/solve.hpp"
#include "campaign_runs.hpp"
#include "replay/verify.hpp"

#include <benchmark/benchmark.h>

namespace kheper {
namespace {

void verify_run(benchmark::State& state) {
    static const std::vector<CampaignRun> runs = campaign_runs("runs");
    const auto& [config, run] = runs.at(state.range());
    Session session(config);
    for ([[maybe_unused]] const auto iteration : state) {
        if (!verify(run, session)) {
            state.SkipWithError("the author run is stale");
        }
    }
    state.SetLabel(run.level);
    state.counters["times_real_time"] = {run.time, benchmark::Counter::kIsIterationInvariantRate};
}

void solve_gate(benchmark::State& state) {
    const SessionConfig config = load_config({.level = "gate"});
    for ([[maybe_unused]] const auto iteration : state) {
        const SolveOptions options{.threads = static_cast<int>(state.range()), .has_budget = within_ticks(2'000'000)};
        state.counters["route_seconds"] = solve(config, options).run.time;
    }
}

BENCHMARK(verify_run)->Name("Verify")->DenseRange(0, 7)->Unit(benchmark::kMillisecond);
BENCHMARK(solve_gate)->Name("Solve")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
