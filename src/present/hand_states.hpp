#pragma once

#include "replay/viewer.hpp"

namespace kheper {

enum class HandState : std::uint8_t {
    idle,
    run,
    air,
    dash,
    slide,
    wall_run,
    fire,
    reload,
    charge,
    wind_up,
    melee,
    cast,
    hack
};

/// What each of the player's hands is doing. An action holds its hand until it is over; otherwise a hand follows
/// the legs. The right works the gun, and the left swings, casts and hacks.
class HandStates {
public:
    /// To be called after every tick.
    void follow(const Viewer& viewer);

    [[nodiscard]] HandState legs() const { return legs_; }
    [[nodiscard]] HandState right() const { return right_; }
    [[nodiscard]] HandState left() const { return left_; }
    /// The melee or ability that the left hand last took up, or none.
    [[nodiscard]] WeaponId left_holds() const { return left_holds_; }

private:
    void hear(const Event& event);
    [[nodiscard]] HandState right_of(const Body& player) const;
    [[nodiscard]] HandState left_of(const Body& player);

    HandState legs_ = HandState::idle;
    HandState right_ = HandState::idle;
    HandState left_ = HandState::idle;
    WeaponId left_holds_;
    Ticks recoiling_ = 0;
    Ticks following_through_ = 0;
};

} // namespace kheper
