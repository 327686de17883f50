// kheper_soak [MILLIONS]: random commands in every shipped level and body, for that many million ticks in all.
#include "support/soak.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "replay/run_file.hpp"
#include "support/shipped.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// Returns the faults.
int soak_level(const Path& map, std::int64_t least_ticks) {
    const std::shared_ptr<const Defs> defs = shipped_defs();
    const auto level = std::make_shared<const Level>(shipped_level(map.stem()));
    const Result<Run> pacer =
        catching([&] { return read_run(source_folder() / "data/runs/pacers" / (level->name + ".krun")); });
    const std::vector<std::string>& bodies = defs->table<BodyDef>().names;
    // Each body from the start, and as many again from along the pacer's way.
    const int rounds = static_cast<int>(bodies.size()) * (pacer ? 2 : 1);
    std::atomic<int> faults = 0;
    in_parallel(rounds, core_count(), [&](int round, int /*worker*/) {
        const bool is_guided = round >= std::ssize(bodies);
        const SessionConfig config(level, defs,
                                   {.body = is_guided ? DefId<BodyDef>{} : defs->table<BodyDef>().find(bodies[round])});
        const auto guide = is_guided ? std::span<const Command>(pacer->recording.commands) : std::span<const Command>();
        std::uint64_t seed = 1000ULL * round;
        for (std::int64_t left = least_ticks / rounds + 1; left > 0; ++seed) {
            const SoakReport report =
                soak(config, guide, seed, static_cast<Ticks>(std::min<std::int64_t>(left, 15'000)));
            left -= report.ticks;
            if (!report.fault.empty()) {
                ++faults;
                fmt::print("{}, round {}, seed {}: {}\n", level->name, round, seed, report.fault);
            }
        }
    });
    fmt::print("{}: {} ticks, {} faults\n", level->name, least_ticks, faults.load());
    return faults;
}

} // namespace
} // namespace kheper

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a crash is what it looks for
    const double millions = kheper::parse_number(argc > 1 ? argv[1] : "20").value_or(20);
    const std::vector<kheper::Path> maps = kheper::files_in(kheper::source_folder() / "data/levels", ".map");
    int faults = 0;
    for (const kheper::Path& map : maps) {
        faults += kheper::soak_level(map, std::llround(std::ceil(millions * 1e6 / static_cast<double>(maps.size()))));
    }
    return faults == 0 ? 0 : 1;
}
