// A player with human limits, for any level. Each tick its Reflexes observe the world, its goal decides what it would
// like to do, and its Reflexes turn that into a command. The same options in the same session give the same commands.
#pragma once

#include "bots/human/route_goal.hpp"
#include "bots/human/survival_goal.hpp"

#include <variant>

namespace kheper {

struct BotOptions {
    HumanLimits limits;
    Habits habits;
    std::uint64_t seed = 1; ///< Of the bot's errors. The world keeps its own.
    /// One to follow, which must outlive the bot. If null, the bot survives the level's waves if the level is played
    /// for a score, and otherwise follows its main route. With neither, it stands still.
    const Route* route = nullptr;
    /// Once the checkpoint of this number is saved, it returns there and steps out, to go on with nothing in hand.
    int bare_from = 0;
    /// With no route, it fights whoever is there even in a level that has no waves.
    bool fights_all = false;
};

class Bot {
public:
    /// It plays the viewer's hero.
    explicit Bot(const Viewer& viewer, const BotOptions& options = {});
    // Its goal refers to its reflexes.
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    /// To be called once before each tick of the session. A bot cannot follow a rewind or a restart: make a new one.
    Command next_command();

    /// How its steps had gone by the last call of `next_command`. Empty unless it follows a route.
    [[nodiscard]] const RouteLog& route_log() const;

private:
    using Goal = std::variant<RouteGoal, SurvivalGoal>;

    static Goal choose_goal(const Viewer& viewer, Reflexes& reflexes, const BotOptions& options);

    Reflexes reflexes_;
    Goal goal_;
    bool has_acted_ = false;
};

} // namespace kheper
