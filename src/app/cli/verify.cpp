#include "replay/verify.hpp"

#include "app/cli/commands.hpp"
#include "core/terminal.hpp"
#include "core/text.hpp"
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
            fmt::format("# {}\n{}\n",
                        printable(fmt::format("A run of {}{}{}, with --body {} --seed {} --difficulty {}", run.level,
                                              run.mods.empty() ? "" : " under --mod ", fmt::join(run.mods, " --mod "),
                                              run.body, run.seed, run.difficulty)),
                        fmt::join(script_lines(run.recording.commands_of(0)), "\n"));
        if (run.recording.heroes > 1) {
            print_note(
                "{}: warning: this script is only the first player's. The others' are in the run, from 'inputs2' on",
                arguments.run.string());
        }
        if (arguments.script == "-") {
            fmt::print("{}", script);
        } else {
            or_throw(write_file(arguments.script, script));
        }
    }
    Session session(load_config_of(run, arguments.run, arguments.choice));
    Verdict verdict = verify(run, session);
    if (verdict.kind == Verdict::Kind::mislabelled) {
        // A mod that is given, and that the run neither names nor needs, is no fault of the run's.
        LevelChoice named = arguments.choice;
        named.is_quiet = true;
        std::erase_if(named.mods, [&](const Path& mod) {
            return !key_among(run.mods, followed(find_mod(mod)).filename().string());
        });
        if (const Result<SessionConfig> without = catching([&] { return load_config_of(run, arguments.run, named); })) {
            session = Session(*without);
            verdict = verify(run, session) ? Verdict{} : verdict;
        }
    }
    if (!verdict) {
        throw BadInput({arguments.run.string(), 0, verdict.cause});
    }
    const std::vector<std::string>& used = session.config().mods;
    if (!used.empty()) {
        print_note("{}: verified with mods: {}", arguments.run.string(), fmt::join(used, ", "));
    }
    for (const std::string& mod : run.mods) {
        if (!key_among(used, mod)) {
            print_note("{}: verified without {}, a mod that it names", arguments.run.string(), in_quotes(mod));
        }
    }
    if (run.level != session.level().name) {
        print_note("{}: verified on {}, though it names the level {}", arguments.run.string(),
                   session.level().path.string(), in_quotes(run.level));
    }
    if (!run.marks.empty()) {
        print_note("{}: verified, and marked: {}", arguments.run.string(), fmt::join(run.marks, ", "));
    }
    print_line("{}", summary_line(session));
    return 0;
}

} // namespace kheper
