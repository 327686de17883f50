#include "app/cli/commands.hpp"
#include "app/trace_file.hpp"
#include "core/terminal.hpp"
#include "replay/run_file.hpp"
#include "replay/script.hpp"
#include "replay/trace.hpp"
#include "replay/viewer.hpp"

#include <fmt/core.h>

namespace kheper {

int run_sim(const SimArguments& arguments) {
    LevelChoice choice = arguments.choice;
    choice.heroes = std::max(static_cast<int>(arguments.inputs.size()), 1);
    Session session(load_config(choice));
    std::vector<Script> scripts(choice.heroes);
    std::ranges::transform(arguments.inputs, scripts.begin(),
                           [&](const Path& file) { return or_throw(load_script(file, session.defs())); });
    session.mark("script");
    TraceFile trace;
    trace.open(arguments.trace);
    const Ticks end = std::max(std::ranges::max_element(scripts, {}, &Script::length)->length(), arguments.ticks);
    std::vector<Command> commands(choice.heroes);
    for (Ticks tick = 0; tick < end && !session.is_over(); ++tick) {
        for (int hero = 0; hero < choice.heroes; ++hero) {
            commands[hero] = scripts[hero].command_at(tick, Viewer(session, hero).body().command.aim());
        }
        session.advance_all(commands);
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
