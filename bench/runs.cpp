// Verifying the first level's runs, beside playing the same commands with no recording and no hashes; and the solver.
#include "level/load.hpp"
#include "replay/run_file.hpp"
#include "replay/solver/solve.hpp"
#include "replay/verify.hpp"
#include "support/shipped.hpp"

#include <benchmark/benchmark.h>

namespace kheper {
namespace {

Venue gate() {
    return {
        std::make_shared<const Level>(or_throw(load_level(source_folder() / "data/levels/gate.map", *shipped_defs()))),
        shipped_defs()};
}

void count_real_time(benchmark::State& state, const Run& run) {
    state.counters["times_real_time"] = {run.time, benchmark::Counter::kIsIterationInvariantRate};
}

void verify_gate(benchmark::State& state) {
    const Run run = read_run(source_folder() / "data/runs/gate.krun");
    Session session(gate());
    for ([[maybe_unused]] const auto iteration : state) {
        if (!verify(run, session)) {
            state.SkipWithError("the author run is stale");
        }
    }
    count_real_time(state, run);
}

void step_gate(benchmark::State& state) {
    const Run run = read_run(source_folder() / "data/runs/gate.krun");
    const Venue venue = gate();
    Scratch scratch;
    Events events;
    for ([[maybe_unused]] const auto iteration : state) {
        Attempt attempt = start_attempt(*venue.level, *venue.defs);
        for (const Command& command : run.recording.commands) {
            advance(attempt, command, *venue.level, *venue.defs, scratch, events);
        }
    }
    count_real_time(state, run);
}

void solve_gate(benchmark::State& state) {
    const Venue venue = gate();
    for ([[maybe_unused]] const auto iteration : state) {
        const SolveOptions options{.threads = static_cast<int>(state.range()), .has_budget = within_ticks(1'000'000)};
        state.counters["route_seconds"] = solve(venue, options).run.time;
    }
}

BENCHMARK(verify_gate)->Name("Gate/Verify")->Unit(benchmark::kMillisecond);
BENCHMARK(step_gate)->Name("Gate/BareSteps")->Unit(benchmark::kMillisecond);
BENCHMARK(solve_gate)->Name("Gate/Solve")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
