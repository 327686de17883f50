#include "app/cli/commands.hpp"
#include "app/cli/search_meter.hpp"
#include "core/terminal.hpp"
#include "replay/run_file.hpp"
#include "replay/verify.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

bool is_current(const Path& file, const SessionConfig& config) {
    const Result<Run> run = catching([&] { return read_run(file); });
    if (!run) {
        return false;
    }
    Session session(config);
    const Verdict verdict = verify(*run, session);
    if (verdict.kind == Verdict::Kind::differs) {
        print_note("{}: warning: it differs under the same fingerprint. If the simulation has changed, raise "
                   "rules_version, or players' runs will seem forged",
                   file.string());
    }
    return verdict && run->outcome == Outcome::finished;
}

/// The game can work out the poses of its own runs. A mod's keep theirs, to be ghosts after the game is retuned.
bool keep_current(const Path& file, const SessionConfig& config, const std::function<Run()>& make) {
    if (is_current(file, config)) {
        print_note("{}: current", file.string());
        return true;
    }
    // After a change that it never felt, the same commands are the same run.
    const auto old = catching([&] { return carried_over(read_run(file), config); }).value_or(std::nullopt);
    Run run = old && old->outcome == Outcome::finished ? *old : make();
    if (run.outcome != Outcome::finished) {
        print_note("{}: no route found; `kheper solve` and `kheper trial` show how far they get", file.string());
        return false;
    }
    if (config.mods.empty()) {
        run.recording.track = {};
    }
    or_throw(write_file_and_folders(file, run_text(run)));
    print_line("{}: {}", file.string(), clock_text(run.ticks));
    return true;
}

/// Whether its routes are for the tester, and not only hints to the solver.
bool has_acts(const Level& level) {
    const auto is_act = [](const RouteStep& step) { return step.act != RouteStep::Act::run; };
    return !level.routes.empty() && std::ranges::any_of(level.routes.front().steps, is_act);
}

/// Of the tester's tries at the main route, the slowest in which it never dies; a ghost that did would be no guide.
Run pacer_run(const SessionConfig& config) {
    const TrialSeries series = try_route(config, config.level->routes.front(), usual_tries);
    const TrialLog* chosen = &series.median();
    for (const TrialLog& log : series.tries) {
        chosen = log.is_finished() && log.setbacks == 0 ? &log : chosen;
    }
    return chosen->run;
}

/// The tester's quickest run with no setback, shortened; or failing that, one that the solver finds.
Run author_run(const SessionConfig& config, std::int64_t ticks) {
    std::vector<Command> known_way;
    for (const Route& route : has_acts(*config.level) ? config.level->routes : std::vector<Route>()) {
        for (TrialLog& log : try_route(config, route, usual_tries).tries) {
            if (log.is_finished() && log.setbacks == 0 &&
                (known_way.empty() || log.run.ticks < std::ssize(known_way))) {
                known_way = std::move(log.run.recording.commands);
            }
        }
    }
    SearchMeter meter(config.level->name, infinity, ticks);
    return solve(config, {.has_budget = std::ref(meter), .known_way = known_way}).run;
}

} // namespace

int run_author(const AuthorArguments& arguments) {
    const Path folder = data_folders(arguments.mods).back();
    bool has_all = true;
    for (const Path& map : files_in(folder / "levels", ".map")) {
        const SessionConfig config = load_config({.level = map.string(), .mods = arguments.mods});
        const std::string name = config.level->name + ".krun";
        if (has_finish(*config.level)) {
            has_all &=
                keep_current(folder / "runs" / name, config, [&] { return author_run(config, arguments.ticks); });
        }
        if (has_finish(*config.level) && has_acts(*config.level)) {
            has_all &= keep_current(folder / "runs/pacers" / name, config, [&] { return pacer_run(config); });
        }
    }
    return has_all ? 0 : 1;
}

} // namespace kheper
