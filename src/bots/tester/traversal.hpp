#pragma once

#include "bots/tester/reflexes.hpp"

namespace kheper {

/// Gets the tester to the place of one step, by the moves that the step names.
class Traversal {
public:
    Traversal(const Session& session, Reflexes& reflexes, const RouteStep& step);

    [[nodiscard]] bool has_arrived() const;
    BotIntent intent();

private:
    using Act = RouteStep::Act;

    [[nodiscard]] const Motion& motion() const { return session_.player_body().motion; }
    [[nodiscard]] const Moveset& moves() const { return session_.defs()[session_.player_body().def].moves; }
    [[nodiscard]] Vec3 line() const { return step_.feet - motion().position; }
    [[nodiscard]] bool leaps() const { return step_.act >= Act::jump && step_.act != Act::ride; }
    [[nodiscard]] Vec3 heading() const;
    [[nodiscard]] double airtime() const;
    [[nodiscard]] bool falls_short() const;
    [[nodiscard]] bool is_at_edge(double seconds_ahead) const;
    [[nodiscard]] bool is_under_ledge() const;
    [[nodiscard]] bool must_wait() const;
    [[nodiscard]] Aim blast_aim() const;
    [[nodiscard]] Button blast_button() const;

    void sidestep(BotIntent& intent);
    void walk(BotIntent& intent);
    void steer_in_air(BotIntent& intent) const;
    void stretch_leap(BotIntent& intent);
    void fly(BotIntent& intent) const;

    const Session& session_;
    Reflexes& reflexes_;
    const RouteStep& step_;
    Vec3 course_;      ///< From where the step began.
    Vec3 off_wall_{};  ///< The normal of the wall to be run, if any.
    Vec3 wall_spot_{}; ///< On that wall.
    double haste_;     ///< Seconds by which it presses early.
    bool must_leave_wall_;
    bool has_flown_ = false;
    bool has_cast_ = false;
    Ticks since_press_ = 0;
    Vec3 detour_{};
    Ticks detour_left_ = 0;
};

} // namespace kheper
