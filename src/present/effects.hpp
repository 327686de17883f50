#pragma once

#include "present/figures.hpp"
#include "present/particles.hpp"

namespace kheper {

/// Answers what happens with light: tracers, impacts, dust, speed lines, the hack's thread and the edges of the view.
class Effects {
public:
    Effects(const Session& session, const Figures& figures) : session_(session), figures_(figures) {}

    /// `own_muzzle` is where the player's gun seems to be.
    void follow(const Vec3& own_muzzle);
    void forget();
    void add_to(Scene& scene, double lag) const;

private:
    void answer_move(const Event& event);
    void answer_combat(const Event& event, const Vec3& own_muzzle);
    void answer_hack(const Event& event, const Vec3& own_muzzle);
    void trail_player();
    void mark_volumes();
    [[nodiscard]] glm::vec3 colour_of(BodyId owner, double strength) const;

    const Session& session_;
    const Figures& figures_;
    Particles particles_;
    Vec3 border_{};
    double warp_ = 0;
};

} // namespace kheper
