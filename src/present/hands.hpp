#pragma once

#include "present/look/rig.hpp"
#include "replay/session.hpp"

namespace kheper {

/// The player's arms and gun, which sway, bob, kick and reload.
class Hands {
public:
    Hands(const Session& session, const Rigs& rigs) : session_(session), rigs_(rigs) {}

    void follow();
    void add_to(Scene& scene, double blend) const;

    /// The place in the world that the muzzle seems to be at.
    [[nodiscard]] Vec3 muzzle(const Camera& camera) const;

private:
    /// In the eye's space: X ahead, Y left, Z up.
    struct Carry {
        Vec3 shift{};
        Vec3 turn{}; ///< Degrees about each axis.
    };

    void hear(const Event& event);
    [[nodiscard]] Carry wanted_carry() const;
    [[nodiscard]] glm::mat4 grip(double blend) const;

    const Session& session_;
    const Rigs& rigs_;
    Carry before_;
    Carry now_;
    Carry eased_;
    Aim last_aim_;
    Vec2 sway_{};
    double phase_ = 0;
    double kick_ = 0;
    double flash_ = 0;
    double arrival_ = 0; ///< From 1 to 0 after taking a body.
};

} // namespace kheper
