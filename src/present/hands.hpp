#pragma once

#include "present/animator.hpp"
#include "present/hand_states.hpp"
#include "present/look/rig.hpp"
#include "present/view_options.hpp"

namespace kheper {

/// The places in the world that the player's muzzle and free hand seem to be at.
struct HandPlaces {
    Vec3 muzzle{};
    Vec3 palm{};
};

/// The player's arms. The right holds the gun, which sways, bobs, kicks and reloads; the left swings and casts.
class Hands {
public:
    Hands(const Viewer& viewer, const Rigs& rigs) : viewer_(viewer), rigs_(rigs) {}

    void follow(const Comforts& comforts);
    void add_to(Scene& scene, double blend) const;
    [[nodiscard]] HandPlaces places(const Camera& camera, double blend) const;

private:
    /// In the eye's space: X ahead, Y left, Z up.
    struct Carry {
        Vec3 shift{};
        Vec3 turn{}; ///< Degrees about each axis.
    };

    struct Arm {
        Carry before;
        Carry now;
        Carry eased;

        void move_to(const Carry& wanted, double half_life, const Carry& jolt);
        [[nodiscard]] glm::mat4 grip(double blend) const;
    };

    /// The clips of one model, which start afresh when it is changed for another.
    struct Playing {
        DefId<ModelDef> model;
        std::optional<Animator> animator;

        void follow(DefId<ModelDef> now, const Rigs& rigs, std::optional<Cue> held);
        [[nodiscard]] Pose pose() const { return animator ? Pose{.layers = animator->layers()} : Pose{}; }
    };

    void hear(const Event& event);
    void add_arms(Scene& scene, const glm::mat4& right, const glm::mat4& left, bool left_is_busy) const;
    [[nodiscard]] Carry gait() const;
    [[nodiscard]] Carry wanted_right() const;
    [[nodiscard]] Carry swing() const;
    [[nodiscard]] Carry wanted_left() const;
    [[nodiscard]] DefId<ModelDef> model_of(WeaponId weapon) const;
    /// Whether it is a melee weapon that stands up out of the fist, and does not lie along the fingers.
    [[nodiscard]] bool has_haft(WeaponId weapon) const;
    [[nodiscard]] Sheen sheen() const;
    void add_surge(Scene& scene, double blend) const;
    void add_charge(Scene& scene, double blend) const;

    Viewer viewer_;
    const Rigs& rigs_;
    Arm right_;
    Arm left_;
    HandStates states_;
    Playing arms_;
    Playing weapon_;    ///< In the right hand.
    WeaponId put_away_; ///< The melee weapon that the left hand still holds as it drops out of sight.
    Comforts comforts_;
    Aim last_aim_;
    Vec2 sway_{};
    double phase_ = 0;
    double kick_ = 0;
    double twist_ = 0;     ///< From 0 to 1 as a melee weapon is turned side on.
    Ticks swinging_ = 0;   ///< Until a swing has crossed the view.
    Ticks assembling_ = 0; ///< Until the hands of a new body are whole.
    double surge_ = 0;     ///< From 0 to 1 while it surges.
    double onset_ = 0;     ///< 1 for the first moment of a surge.
    Ticks empty_for_ = 0;  ///< Until a gun that is itself thrown is back in the hand.
    double arrival_ = 0;   ///< From 1 to 0 after taking a body.
};

} // namespace kheper
