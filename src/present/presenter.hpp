// Turns a session's world and events into scenes. It only reads: nothing here can change play.
#pragma once

#include "present/debris.hpp"
#include "present/decals.hpp"
#include "present/effects.hpp"
#include "present/ghost.hpp"
#include "present/hands.hpp"
#include "present/look/scenery.hpp"
#include "present/ordnance.hpp"
#include "present/prop_figures.hpp"
#include "present/viewpoint.hpp"

namespace kheper {

class Presenter {
public:
    /// Needs a current OpenGL context. `session` must outlive it. Baked light is kept in the folder `cache`.
    Presenter(const Session& session, const Patterns& patterns, const Path& cache);
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;

    /// To be called after every tick.
    void follow();
    /// To be called after a leap in time, such as a restart.
    void cut();
    /// To be called after a short step back in time. Figures and the camera glide to it.
    void follow_backward();

    void show_ghost(std::shared_ptr<const Run> run) { ghost_.show(std::move(run)); }

    /// Says how the frames to come will be seen. Each frame's own outlook does so too.
    void expect(const Outlook& outlook) { outlook_ = outlook; }
    const Scene& compose(const Outlook& outlook);
    void wait_for_light() { scenery_.wait_for_light(); }
    [[nodiscard]] const Figures& figures() const { return figures_; }

private:
    void forget();
    [[nodiscard]] bool is_within_player() const { return !outlook_.free_eye && !outlook_.is_third_person; }
    void light_models();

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
    Decals decals_;
    Ghost ghost_;
    Scene scene_;
    Outlook outlook_;
    glm::dvec4 hand_light_{}; ///< Eased, so that it does not jump at the edge of a floor.
};

} // namespace kheper
