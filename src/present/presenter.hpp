// Turns a session's world and events into scenes. It only reads: nothing here can change play.
#pragma once

#include "present/debris.hpp"
#include "present/effects.hpp"
#include "present/ghost.hpp"
#include "present/hands.hpp"
#include "present/look/scenery.hpp"
#include "present/ordnance.hpp"
#include "present/prop_figures.hpp"
#include "present/viewpoint.hpp"

namespace kheper {

struct Outlook {
    double blend = 1; ///< From 0 at the tick before last to 1 at the last.
    Aim aim;
    double field_of_view = 100;   ///< Degrees across a 16:9 picture.
    std::optional<Vec3> free_eye; ///< Puts the camera outside the player.
    bool shows_player = true;     ///< To a free eye.
};

class Presenter {
public:
    /// Needs a current OpenGL context. `session` must outlive it.
    Presenter(const Session& session, const Patterns& patterns);
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;

    /// To be called after every tick.
    void follow();
    /// To be called after a leap in time, such as a restart.
    void cut();
    /// To be called after a short step back in time. Figures and the camera glide to it.
    void follow_backward();

    void show_ghost(std::shared_ptr<const Run> run) { ghost_.show(std::move(run)); }

    const Scene& compose(const Outlook& outlook);
    [[nodiscard]] const Figures& figures() const { return figures_; }

private:
    void forget();

    const Session& session_;
    Rigs rigs_;
    Scenery scenery_;
    Figures figures_;
    Viewpoint viewpoint_;
    Hands hands_;
    Effects effects_;
    Ordnance ordnance_;
    PropFigures props_;
    Debris debris_;
    Ghost ghost_;
    Scene scene_;
    double field_of_view_ = Outlook{}.field_of_view;
};

} // namespace kheper
