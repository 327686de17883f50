#pragma once

#include "bots/human/step_task.hpp"

namespace kheper {

/// Gets the bot to the place of one step in a 3D level, by the moves that the step names.
class Traversal final : public StepTask {
public:
    Traversal(const Viewer& viewer, Reflexes& reflexes, const RouteStep& step);

    BotIntent intent() override;
    bool review() override { return has_arrived(); }

private:
    using Act = RouteStep::Act;

    [[nodiscard]] const Motion& motion() const { return viewer_.body().motion; }
    [[nodiscard]] const Moveset& moves() const { return viewer_.defs()[viewer_.body().def].moves; }
    [[nodiscard]] Vec3 line() const { return step_.feet - motion().position; }
    [[nodiscard]] bool leaps() const { return step_.act >= Act::jump && step_.act != Act::ride; }
    [[nodiscard]] Vec3 heading() const;
    [[nodiscard]] bool has_arrived() const;
    [[nodiscard]] bool nears_edge(double seconds_ahead) const;
    [[nodiscard]] bool is_under_ledge() const;
    [[nodiscard]] bool must_wait() const;
    [[nodiscard]] Aim blast_aim() const;
    [[nodiscard]] Button blast_button() const;

    void sidestep(BotIntent& intent);
    /// False unless it is busy with one.
    bool dash_jump(BotIntent& intent);
    void walk(BotIntent& intent);
    void steer_in_air(BotIntent& intent) const;
    void stretch_leap(BotIntent& intent);
    void fly(BotIntent& intent) const;

    Viewer viewer_;
    Reflexes& reflexes_;
    const RouteStep& step_;
    Vec3 course_;      ///< From where the step began.
    Vec3 off_wall_{};  ///< The normal of the wall to be run, if any.
    Vec3 wall_spot_{}; ///< On that wall.
    double haste_;     ///< Seconds by which it presses early.
    bool must_leave_wall_;
    bool has_flown_ = false;
    bool has_cast_ = false;
    bool is_dash_for_jump_ = false;
    Ticks since_press_ = 0;
    Vec3 detour_{};
    Ticks detour_left_ = 0;
};

} // namespace kheper
