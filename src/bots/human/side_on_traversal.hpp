#pragma once

#include "bots/human/step_task.hpp"

namespace kheper {

/// Gets a platformer's body to the place of one step in a side-on level. Any act but `jump` and `dash` is a run.
class SideOnTraversal final : public StepTask {
public:
    SideOnTraversal(const Viewer& viewer, Reflexes& reflexes, const RouteStep& step);

    BotIntent intent() override;
    bool review() override;

private:
    using Act = RouteStep::Act;

    [[nodiscard]] const Motion& motion() const { return viewer_.body().motion; }
    [[nodiscard]] const Moveset& moves() const { return viewer_.defs()[viewer_.body().def].moves; }
    /// To the step's place, in the plane of play.
    [[nodiscard]] Vec3 line() const;
    [[nodiscard]] bool must_take_off() const;
    /// What it would press now to stretch a leap, if anything.
    [[nodiscard]] std::optional<Button> next_air_move() const;

    Viewer viewer_;
    Reflexes& reflexes_;
    const RouteStep& step_;
    Vec3 course_;  ///< Left or right, from where the step began.
    double haste_; ///< Seconds by which it presses early.
};

} // namespace kheper
