// The one job that every mover is given: 1,000 bodies run and jump for 600 ticks over 2,000 boxes and ramps.
#pragma once

#include "core/box.hpp"
#include "defs/moveset.hpp"
#include "level/level.hpp"
#include "sim/command.hpp"

#include <benchmark/benchmark.h>

namespace kheper {

struct Field {
    static constexpr int runners = 1000;
    static constexpr Ticks ticks = 600;
    static constexpr Box floor{{-20000, -20000, -64}, {20000, 20000, 0}};

    struct Obstacle {
        Box bounds;
        bool is_ramp = false; ///< Rising along +X.

        [[nodiscard]] std::vector<Vec3> corners() const;
    };

    /// A larger one is as crowded with obstacles, and has the same number of runners.
    explicit Field(int obstacle_count = 2000);

    /// With one `body` at each start, if it is named.
    [[nodiscard]] std::string map(std::string_view body = "") const;
    [[nodiscard]] Level level(std::string_view body = "") const;

    /// Each runner holds forward, turns steadily at its own rate, and jumps every two seconds.
    [[nodiscard]] const Command& command(Ticks tick, int runner) const { return commands[tick * runners + runner]; }

    std::vector<Obstacle> obstacles;
    std::vector<Vec3> starts; ///< Of the feet.
    std::vector<Command> commands;
    Moveset moves; ///< The vessel's.
};

/// The peers are tuned for metres.
inline constexpr double metres_per_unit = 1.0 / 32;

/// Times `Mover::tick` alone. How far the runners went and how often they stood show that each did the same work.
template <class Mover>
void measure(benchmark::State& state) {
    static const Field field;
    double distance_run = 0;
    double ticks_grounded = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        Mover mover(field);
        std::vector<Vec3> before = field.starts;
        for (Ticks tick = 0; tick < Field::ticks; ++tick) {
            state.ResumeTiming();
            mover.tick(tick);
            state.PauseTiming();
            for (int runner = 0; runner < Field::runners; ++runner) {
                const Vec3 now = mover.position(runner);
                distance_run += length(flat(now - std::exchange(before[runner], now)));
                ticks_grounded += mover.is_grounded(runner) ? 1 : 0;
            }
        }
        state.ResumeTiming();
    }
    const double moves = static_cast<double>(state.iterations()) * Field::runners * Field::ticks;
    state.counters["moves/s"] = {moves, benchmark::Counter::kIsRate};
    state.counters["mean_speed"] = distance_run / moves * ticks_per_second;
    state.counters["grounded"] = ticks_grounded / moves;
}

} // namespace kheper
