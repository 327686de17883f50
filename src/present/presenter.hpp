#pragma once

#include "present/board_effects.hpp"
#include "present/debris.hpp"
#include "present/decals.hpp"
#include "present/effects.hpp"
#include "present/ghost.hpp"
#include "present/hands.hpp"
#include "present/look/scenery.hpp"
#include "present/ordnance.hpp"
#include "present/portrayal.hpp"
#include "present/prop_figures.hpp"
#include "present/viewpoint.hpp"

namespace kheper {

/// A session in three dimensions.
class Presenter final : public Portrayal {
public:
    /// Needs a current OpenGL context. `session` must outlive it. Baked light is kept in the folder `cache`.
    Presenter(const Session& session, const Patterns& patterns, const Path& cache);
    void follow() override;
    void cut() override;
    void follow_backward() override;
    void show_ghost(std::shared_ptr<const Run> run) override { ghost_.show(std::move(run)); }
    void expect(const Outlook& outlook) override { outlook_ = outlook; }
    void wait_for_light() override { scenery_.wait_for_light(); }
    const Scene& compose(const Outlook& outlook) override;
    [[nodiscard]] const Figures* figures() const override { return &figures_; }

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
    BoardEffects board_;
    Scene scene_;
    Outlook outlook_;
    glm::dvec4 hand_light_{}; ///< Eased, so that it does not jump at the edge of a floor.
};

} // namespace kheper
