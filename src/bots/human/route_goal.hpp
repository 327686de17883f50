// Following a route, step by step. The bot never looks ahead and never takes a tick back: when it dies or is stuck, it
// goes back to the checkpoint and takes up the route from there.
#pragma once

#include "bots/human/step_task.hpp"

#include <memory>

namespace kheper {

/// How one try at one step of a route ended.
struct StepResult {
    enum class Ending : std::uint8_t { done, died, stuck };

    int step = 0;
    Ending ending = Ending::done;
    Ticks clock = 0;
    // The bot's body, on its last tick alive.
    Vec3 feet{};
    DefId<BodyDef> body;
    double health = 0;
};

struct RouteLog {
    std::vector<StepResult> results;
    int setbacks = 0; ///< Deaths, and retries when stuck.
};

class RouteGoal {
public:
    /// With no steps, it stands still. For `bare_from`, see BotOptions.
    RouteGoal(const Viewer& viewer, Reflexes& reflexes, std::span<const RouteStep> steps, int bare_from);

    /// To be called after each tick.
    void review();
    BotIntent intent();

    [[nodiscard]] const RouteLog& log() const { return log_; }

private:
    using Ending = StepResult::Ending;

    [[nodiscard]] bool is_stuck() const;
    [[nodiscard]] std::unique_ptr<StepTask> task_for(const RouteStep& step) const;
    void begin(int step);
    void note(Ending ending);
    void start_again();

    Viewer viewer_;
    Reflexes& reflexes_;
    std::span<const RouteStep> steps_;
    int bare_from_;

    std::unique_ptr<StepTask> task_; ///< Null if there are no steps.
    int step_ = 0;
    Ticks began_ = 0;
    int saved_step_ = 0;         ///< The one that it was on when the checkpoint was saved.
    bool starts_bare_ = false;   ///< From the checkpoint that is saved now.
    bool is_going_back_ = false; ///< To that checkpoint, though nothing has gone wrong.
    Ticks stepping_out_ = 0;     ///< How much longer it tries to, before it goes on with the step.
    StepResult latest_;
    RouteLog log_;
};

} // namespace kheper
