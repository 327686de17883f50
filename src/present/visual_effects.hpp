#pragma once

#include "present/figures.hpp"
#include "present/hands.hpp"
#include "present/particles.hpp"
#include "present/screen_effects.hpp"
#include "present/shot_trails.hpp"

namespace kheper {

/// Answers what happens with light: tracers, impacts, dust, speed lines, the hack's thread and the edges of the view.
class VisualEffects {
public:
    VisualEffects(const Viewer& viewer, const Figures& figures) : viewer_(viewer), figures_(figures) {}

    void follow(const HandPlaces& hands);
    void forget();
    void add_to(Scene& scene, double lag, bool flashes) const;

private:
    void answer_move(const Event& event);
    void answer_hack(const Event& event, const Vec3& own_muzzle);
    void trail_player();
    void mark_volumes();

    Viewer viewer_;
    const Figures& figures_;
    Particles particles_;
    ShotTrails trails_;
    ScreenEffects screen_;
};

} // namespace kheper
