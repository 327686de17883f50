#include "replay/verify.hpp"

#include "app/commands/commands.hpp"
#include "replay/run_file.hpp"
#include "replay/script.hpp"
#include "replay/trace.hpp"

#include <fmt/format.h>

namespace kheper {

int run_verify(const VerifyArguments& arguments) {
    const Run run = read_run(arguments.run);
    // Written first, since the commands of a run that no longer verifies are where mending it starts.
    if (!arguments.script.empty()) {
        const std::string script =
            fmt::format("# A run of {}{}{}, with --body {} --seed {} --difficulty {}\n{}\n", run.level,
                        run.mods.empty() ? "" : " under --mod ", fmt::join(run.mods, " --mod "), run.body, run.seed,
                        run.difficulty, fmt::join(script_lines(run.recording.commands), "\n"));
        if (arguments.script == "-") {
            fmt::print("{}", script);
        } else {
            or_throw(write_file(arguments.script, script));
        }
    }
    Session session(open_venue_of(run, arguments.run, arguments.choice));
    if (const Verdict verdict = verify(run, session); !verdict) {
        throw BadInput({arguments.run.string(), 0, verdict.cause});
    }
    if (!run.marks.empty()) {
        fmt::print(stderr, "{}: verified, and marked: {}\n", arguments.run.string(), fmt::join(run.marks, ", "));
    }
    fmt::print("{}\n", summary_line(session));
    return 0;
}

} // namespace kheper
