#include "app/cli/commands.hpp"
#include "app/trace_file.hpp"
#include "core/terminal.hpp"
#include "replay/run_file.hpp"
#include "replay/script.hpp"
#include "replay/trace.hpp"

#include <fmt/core.h>

namespace kheper {

int run_sim(const SimArguments& arguments) {
    Session session(load_config(arguments.choice));
    const Script script = arguments.inputs.empty() ? Script{} : or_throw(load_script(arguments.inputs, session.defs()));
    session.mark("script");
    TraceFile trace;
    trace.open(arguments.trace);
    const Ticks end = std::max(script.length(), arguments.ticks);
    for (Ticks tick = 0; tick < end && !session.is_over(); ++tick) {
        session.advance(script.command_at(tick, session.player().command.aim()));
        trace.add_tick(session);
    }
    trace.flush();
    if (!arguments.record.empty()) {
        or_throw(write_file(arguments.record, run_text(session.run())));
    }
    print_line("{}", summary_line(session));
    return 0;
}

} // namespace kheper
