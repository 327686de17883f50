#pragma once

#include "present/auras.hpp"
#include "present/board_effects.hpp"
#include "present/debris.hpp"
#include "present/decals.hpp"
#include "present/ghost.hpp"
#include "present/hands.hpp"
#include "present/look/scenery.hpp"
#include "present/presenter.hpp"
#include "present/projectile_figures.hpp"
#include "present/prop_figures.hpp"
#include "present/tell_figures.hpp"
#include "present/viewpoint.hpp"
#include "present/visual_effects.hpp"

namespace kheper {

/// A session in three dimensions.
class ScenePresenter final : public Presenter {
public:
    /// Needs a current OpenGL context. The viewer's session must outlive it. Baked light is kept in the folder `cache`.
    ScenePresenter(const Viewer& viewer, const MaterialPainter& painter, const ModelLibrary& models,
                   const Cache& cache);
    void follow() override;
    void cut() override;
    void follow_backward() override;
    void show_ghost(std::shared_ptr<const Run> run) override { ghost_.show(std::move(run)); }
    void expect(const ViewOptions& view_options) override { view_options_ = view_options; }
    void wait_for_light() override { scenery_.wait_for_light(); }
    const Scene& compose(const ViewOptions& view_options) override;
    [[nodiscard]] const Figures* figures() const override { return &figures_; }

private:
    void forget();
    [[nodiscard]] bool is_within_player() const { return !view_options_.free_eye && !view_options_.is_third_person; }
    void light_models();

    Viewer viewer_;
    Rigs rigs_;
    Scenery scenery_;
    Figures figures_;
    Viewpoint viewpoint_;
    Hands hands_;
    VisualEffects effects_;
    ProjectileFigures projectiles_;
    PropFigures props_;
    Debris debris_;
    Decals decals_;
    Ghost ghost_;
    BoardEffects board_;
    Auras auras_;
    TellFigures tells_;
    Scene scene_;
    ViewOptions view_options_;
    glm::dvec4 hand_light_{}; ///< Eased, so that it does not jump at the edge of a floor.
};

} // namespace kheper
