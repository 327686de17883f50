#include "bots/human/bot.hpp"

namespace kheper {

Bot::Bot(const Viewer& viewer, const BotOptions& options)
    : reflexes_(viewer, options.limits, options.seed), goal_(choose_goal(viewer, reflexes_, options)) {}

Bot::Goal Bot::choose_goal(const Viewer& viewer, Reflexes& reflexes, const BotOptions& options) {
    const Level& level = viewer.level();
    std::span<const RouteStep> steps;
    if (options.route != nullptr) {
        steps = options.route->steps;
    } else if (viewer.mode().is_for_score() || options.fights_all) {
        return SurvivalGoal(viewer, reflexes, options.habits);
    } else if (!level.routes.empty()) {
        steps = level.routes.front().steps;
    }
    return RouteGoal(viewer, reflexes, steps, options.bare_from);
}

Command Bot::next_command() {
    if (auto* route = std::get_if<RouteGoal>(&goal_); route != nullptr && has_acted_) {
        route->review();
    }
    has_acted_ = true;
    reflexes_.observe();
    return reflexes_.carry_out(std::visit([](auto& goal) { return goal.intent(); }, goal_));
}

const RouteLog& Bot::route_log() const {
    static const RouteLog empty;
    const auto* route = std::get_if<RouteGoal>(&goal_);
    return route != nullptr ? route->log() : empty;
}

} // namespace kheper
