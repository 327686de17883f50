#include "bots/trial/trial.hpp"

namespace kheper {

TrialLog play_route(const SessionConfig& config, const Route& route, BotOptions options) {
    Session session(config);
    session.mark("bot");
    options.route = &route;
    Bot bot(session, options);
    // Asking for the next command is what brings the bot's log up to date.
    Command command = bot.next_command();
    while (!session.is_over() && bot.route_log().setbacks <= most_setbacks && !route.steps.empty()) {
        session.advance(command);
        command = bot.next_command();
    }
    return {bot.route_log(), session.run()};
}

} // namespace kheper
