#include "app/commands/commands.hpp"
#include "app/search_meter.hpp"
#include "replay/run_file.hpp"
#include "replay/verify.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

bool is_current(const Path& file, const Venue& venue) {
    const Result<Run> run = catching([&] { return read_run(file); });
    if (!run) {
        return false;
    }
    Session session(venue);
    const Verdict verdict = verify(*run, session);
    if (verdict.kind == Verdict::Kind::differs) {
        fmt::print(stderr,
                   "{}: warning: it differs under the same fingerprint. If the simulation has changed, raise "
                   "rules_version, or players' runs will seem forged\n",
                   file.string());
    }
    return verdict && run->outcome == Outcome::finished;
}

} // namespace

int run_author(const AuthorArguments& arguments) {
    const Path folder = data_folders(arguments.mods).back();
    int status = 0;
    for (const Path& map : files_in(folder / "levels", ".map")) {
        const Venue venue = open_venue({.level = map.string(), .mods = arguments.mods});
        const Path file = folder / "runs" / (venue.level->name + ".krun");
        if (!has_finish(*venue.level)) {
            continue;
        }
        if (is_current(file, venue)) {
            fmt::print(stderr, "{}: current\n", file.string());
            continue;
        }
        const Run run = [&] {
            SearchMeter meter(venue.level->name, infinity, arguments.ticks);
            return solve(venue, {.has_budget = std::ref(meter)}).run;
        }();
        if (run.outcome != Outcome::finished) {
            fmt::print(stderr, "{}: no route found; `kheper solve` shows how far a search gets\n", map.string());
            status = 1;
            continue;
        }
        or_throw(write_file_and_folders(file, run_text(run)));
        fmt::print("{}: {}\n", file.string(), clock_text(run.ticks));
    }
    return status;
}

} // namespace kheper
