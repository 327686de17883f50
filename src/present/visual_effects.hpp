#pragma once

#include "present/combat_effects.hpp"
#include "present/visuals.hpp"

#include <optional>

namespace kheper {

/// Answers what happens with visuals. It says when and where each is shown, and `visuals/` says what it looks like.
class VisualEffects {
public:
    VisualEffects(const Viewer& viewer, const Figures& figures)
        : viewer_(viewer), visuals_(viewer, figures), combat_(visuals_) {}
    VisualEffects(const VisualEffects&) = delete;
    VisualEffects& operator=(const VisualEffects&) = delete;
    ~VisualEffects() = default;

    /// `hands` is nothing when the camera is outside the player.
    void follow(const Camera& lens, const std::optional<HandPlaces>& hands);
    void forget();
    void add_to(Scene& scene, double lag, bool flashes) const { visuals_.add_to(scene, lag, flashes); }

private:
    void answer(const Event& event);
    void trail_player();
    void mark_volumes();

    Viewer viewer_;
    Visuals visuals_;
    CombatEffects combat_;
};

} // namespace kheper
