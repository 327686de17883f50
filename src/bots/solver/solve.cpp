#include "bots/solver/solve.hpp"

#include "bots/solver/explorer.hpp"
#include "bots/solver/shortener.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Run run_up_to(const SearchNode& node, const SessionConfig& config) {
    Session session(config);
    session.mark("solver");
    for (const Command& command : node.commands_from_start()) {
        session.advance(command);
    }
    return session.run();
}

std::string next_goal_in_words(const Explorer::Patch& patch, const SearchContext& context) {
    constexpr std::array objective_names{"a trigger", "a button or door", "an enemy", "a prop", "a wave"};
    const ObjectiveState& standing = patch.nodes.front()->standing;
    std::vector<std::pair<std::string, Box>> goals;
    for (const Objective& objective : context.objectives.undone(standing)) {
        goals.emplace_back(objective_names[static_cast<std::size_t>(objective.kind)], objective.where);
    }

    for (const Box& finish : goals.empty() ? finishes_of(context.level) : std::vector<Box>()) {
        goals.emplace_back("the finish", finish);
    }
    if (goals.empty()) {
        return "nothing that the player can do is wired to the finish";
    }
    const auto gap = [&](const auto& goal) { return distance(goal.second.nearest_to(patch.feet), patch.feet); };
    const auto nearest = std::ranges::min(goals, {}, gap);
    const Vec3 at = nearest.second.centre();
    std::string words = fmt::format("next would be {} at {:.0f} {:.0f} {:.0f}, which is {:.0f} units away",
                                    nearest.first, at.x, at.y, at.z, gap(nearest));
    for (const int machine : context.objectives.shut_machines(standing)) {
        const Name name = context.level.machines[machine].wiring.name;
        if (name != 0 &&
            context.level.machines[machine].solids.bounds().grown(160).contains({patch.feet, patch.feet})) {
            return fmt::format("{}. {} is shut, just there", words, in_quotes(context.level.names[name]));
        }
    }
    return words;
}

Solution failure_of(const Explorer& explorer, const SearchTree& tree, const SessionConfig& config) {
    const Explorer::Patch& farthest = explorer.farthest();
    Solution failure{.run = run_up_to(*farthest.nodes.front(), config),
                     .ticks_played = tree.ticks_played(),
                     .next_goal = next_goal_in_words(farthest, tree.context())};
    for (const Explorer::Patch& patch : explorer.patches()) {
        (patch.is_footing ? failure.stood_at : failure.flew_through).push_back(patch.feet);
    }
    return failure;
}

} // namespace

std::function<bool(const SearchProgress&)> within_ticks(std::int64_t most) {
    return [most](const SearchProgress& progress) { return progress.ticks_played < most; };
}

bool has_finish(const Level& level) {
    return std::ranges::count(level.triggers, Trigger::Kind::finish, &Trigger::kind) > 0;
}

Solution solve(const SessionConfig& config, const SolveOptions& options) {
    SearchTree tree(config, options.bans, options.seed, options.threads);
    const auto has_budget = [&] {
        const SearchNodePtr& finish = tree.finish();
        return options.has_budget({tree.ticks_played(), finish ? std::optional(finish->clock) : std::nullopt});
    };
    if (!options.known_way.empty()) {
        tree.send({&tree.root(), 1}, [&](int /*index*/, Rollout& rollout) {
            while (rollout.age() < std::ssize(options.known_way) && rollout.play(options.known_way[rollout.age()])) {
            }
        });
    }
    if (!tree.finish()) {
        const Lattice lattice(*config.level, *config.defs, tree.root()->snapshot->world, options.threads);
        Guide guide(*config.level, tree.context().objectives, lattice, options.threads);
        Explorer explorer(tree, guide);
        while (!tree.finish() && has_budget()) {
            explorer.explore();
        }
        if (!tree.finish()) {
            return failure_of(explorer, tree, config);
        }
    }
    for (Shortener shortener(tree); !shortener.has_settled() && has_budget();) {
        shortener.shorten();
    }
    return {.run = run_up_to(*tree.finish(), config), .ticks_played = tree.ticks_played()};
}

} // namespace kheper
