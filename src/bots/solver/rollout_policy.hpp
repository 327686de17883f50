#pragma once

#include "bots/solver/aimpoints.hpp"

namespace kheper {

/// Plays a rollout as a reckless player might: one short act after another, each chosen by chance from those that make
/// sense just then, and mostly heading for a beacon. It turns its head as a hand would, so a route can be watched.
class RolloutPolicy {
public:
    /// From where the feet are to a place a few strides ahead.
    using Beacon = std::function<Vec3(const Vec3&)>;

    /// `waywardness`, from 0 to 1, is how often it heads somewhere else.
    RolloutPolicy(Rollout& rollout, Beacon beacon, double waywardness)
        : rollout_(rollout), random_(rollout.random), beacon_(std::move(beacon)), waywardness_(waywardness) {}

    Command next();

private:
    enum class Kind : std::uint8_t {
        run,
        jump,
        hop,
        dash,
        dash_jump,
        slide,
        pound,
        attack,
        hack,
        blast_jump,
        cast,
        step_out,
        wait
    };
    enum class Until : std::uint8_t { time, edge, apex, landing };

    struct Act {
        Buttons buttons;
        Ticks hold = 1; ///< How long the buttons are down, once the aim is ready.
        Ticks left = 0;
        Ticks jumps_at = -1; ///< The age at which it presses jump as well.
        Until until = Until::time;
        bool taps = false; ///< The buttons go down again and again.
        bool moves = true;
        bool steers = true; ///< For the beacon; else it keeps its first heading.
        double veer = 0;    ///< Degrees off the beacon.
        std::optional<Aimpoint> target;
        std::optional<Aim> look; ///< Its yaw is from the heading.
        Ticks age = 0;
    };

    void begin_act();
    [[nodiscard]] Kind choose_kind(bool has_victim, bool has_host, bool is_urgent);
    void plan(Kind kind, const std::optional<Aimpoint>& victim, const std::optional<Aimpoint>& host);
    [[nodiscard]] Button choose_weapon(std::initializer_list<Button> buttons);
    [[nodiscard]] bool is_act_over() const;
    [[nodiscard]] Aim wanted_aim() const;

    Rollout& rollout_;
    Random& random_;
    Beacon beacon_;
    double waywardness_;
    Act act_;
    Aim course_; ///< The way it is going.
};

} // namespace kheper
