#include "app/cli/commands.hpp"
#include "app/cli/search_meter.hpp"
#include "core/terminal.hpp"
#include "platform/folders.hpp"
#include "replay/run_file.hpp"
#include "replay/trace.hpp"
#include "replay/verify.hpp"
#include "workbench/search_picture.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Solution search(const SessionConfig& config, const SolveArguments& arguments) {
    SearchMeter meter(config.level->name, arguments.ticks ? infinity : arguments.seconds,
                      arguments.ticks.value_or(std::numeric_limits<std::int64_t>::max()));
    return solve(config, {.bans = MoveBans(arguments.without),
                          .seed = config.options.seed,
                          .threads = arguments.threads,
                          .has_budget = std::ref(meter)});
}

void report_failure(const Solution& failure, const SessionConfig& config, const Path& output) {
    const Run& run = failure.run;
    const Vec3 feet = run.recording.track.pose_at(run.ticks).feet;
    const int checkpoints = config.level->checkpoint_count;
    print_note("{}: no route found in {} ticks of search. There may be one all the same", run.level,
               failure.ticks_played);
    print_note("It got as far as {:.0f} {:.0f} {:.0f}{}; {}", feet.x, feet.y, feet.z,
               checkpoints > 0 ? fmt::format(", past {} of {} checkpoints", run.splits.size(), checkpoints) : "",
               failure.next_goal);
    const Path picture =
        free_name((output.extension() == ".png" ? output : Path(output).replace_extension()).string(), ".png");
    const Typeface face = or_throw(Typeface::load(install_folder() / "fonts/text.ttf"));
    or_throw(write_png(picture, search_picture(config, failure, face)));
    print_note("{} shows where it went", picture.string());
    if (std::filesystem::exists(output)) {
        print_note("{} is from before, and is left as it was", output.string());
    }
}

} // namespace

int run_solve(const SolveArguments& arguments) {
    const SessionConfig config = load_config(arguments.choice);
    if (!has_finish(*config.level)) {
        throw BadInput({arguments.choice.level, 0, "no route found: the level has no trigger_finish"});
    }
    const Solution solution = search(config, arguments);
    if (solution.run.outcome != Outcome::finished) {
        report_failure(solution, config, arguments.output);
        return 1;
    }
    Session session(config);
    if (const Verdict verdict = verify(solution.run, session); !verdict) {
        throw BadInput({arguments.output.string(), 0, verdict.cause});
    }
    or_throw(write_file(arguments.output, run_text(solution.run)));
    print_line("{}", summary_line(session));
    return 0;
}

} // namespace kheper
