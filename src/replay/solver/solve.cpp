#include "replay/solver/solve.hpp"

#include "core/text.hpp"
#include "replay/solver/explorer.hpp"
#include "replay/solver/shortener.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Run run_up_to(const Moment& moment, const Venue& venue) {
    Session session(venue);
    session.mark("solver");
    for (const Command& command : moment.commands_from_start()) {
        session.advance(command);
    }
    return session.run();
}

std::string next_goal_in_words(const Explorer::Patch& patch, const Ground& ground) {
    constexpr std::array chore_names{"a trigger", "a button or door", "an enemy", "a prop", "a wave"};
    const Standing& standing = patch.moments.front()->standing;
    std::vector<std::pair<std::string, Box>> goals;
    for (const Chore& chore : ground.chores.undone(standing)) {
        goals.emplace_back(chore_names[static_cast<std::size_t>(chore.kind)], chore.where);
    }

    for (const Box& finish : goals.empty() ? finishes_of(ground.level) : std::vector<Box>()) {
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
    for (const int machine : ground.chores.shut_machines(standing)) {
        const Name name = ground.level.machines[machine].wiring.name;
        if (name != 0 && ground.level.machines[machine].solids.bounds().grown(160).contains({patch.feet, patch.feet})) {
            return fmt::format("{}. {} is shut, just there", words, in_quotes(ground.level.names[name]));
        }
    }
    return words;
}

Solution failure_of(const Explorer& explorer, const Expedition& expedition, const Venue& venue) {
    const Explorer::Patch& farthest = explorer.farthest();
    Solution failure{.run = run_up_to(*farthest.moments.front(), venue),
                     .ticks_played = expedition.ticks_played(),
                     .next_goal = next_goal_in_words(farthest, expedition.ground())};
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

Solution solve(const Venue& venue, const SolveOptions& options) {
    Expedition expedition(venue, options.bans, options.seed, options.threads);
    const auto has_budget = [&] {
        const MomentPtr& finish = expedition.finish();
        return options.has_budget({expedition.ticks_played(), finish ? std::optional(finish->clock) : std::nullopt});
    };
    if (!options.known_way.empty()) {
        expedition.send({&expedition.root(), 1}, [&](int /*index*/, Sortie& sortie) {
            while (sortie.age() < std::ssize(options.known_way) && sortie.play(options.known_way[sortie.age()])) {
            }
        });
    }
    if (!expedition.finish()) {
        const Lattice lattice(*venue.level, *venue.defs, expedition.root()->snapshot->world, options.threads);
        Guide guide(*venue.level, expedition.ground().chores, lattice, options.threads);
        Explorer explorer(expedition, guide);
        while (!expedition.finish() && has_budget()) {
            explorer.explore();
        }
        if (!expedition.finish()) {
            return failure_of(explorer, expedition, venue);
        }
    }
    for (Shortener shortener(expedition); !shortener.has_settled() && has_budget();) {
        shortener.shorten();
    }
    return {.run = run_up_to(*expedition.finish(), venue), .ticks_played = expedition.ticks_played()};
}

} // namespace kheper
