#pragma once

#include "present/frieze/painted_wall.hpp"
#include "present/frieze/profile_figure.hpp"
#include "present/frieze/side_camera.hpp"
#include "present/presenter.hpp"

#include <deque>

namespace kheper {

/// A session as a wall painting, seen from the side.
class PaintingPresenter final : public Presenter {
public:
    /// Needs a current OpenGL context. The viewer's session must outlive it.
    PaintingPresenter(const Viewer& viewer, const MaterialPainter& painter);

    void follow() override;
    void cut() override;
    void follow_backward() override;
    void show_ghost(std::shared_ptr<const Run> run) override;
    const Scene& compose(const ViewOptions& view_options) override;
    [[nodiscard]] Box camera_box() const override { return camera_.box(); }

private:
    struct AfterImage {
        ProfileFigure figure;
        Ticks age = 0;
    };

    /// A fleck of paint that flies and shrinks; or, if it has a `growth`, a ring that spreads.
    struct Fleck {
        Vec2 position{};
        Vec2 velocity{};
        double radius = 0;
        Colour colour{};
        double growth = 0;
        Ticks age = 0;
    };

    void hear(const Event& event);
    void spray(const Vec2& at, const Vec2& way, int count, const Colour& colour);
    void follow_figure();
    void follow_ghost();
    void paint_flecks(Painter& painter, double lag) const;

    Viewer viewer_;
    PaintedWall wall_;
    SideCamera camera_;
    ProfileFigure figure_;
    DancePose flourish_ = DancePose::somersault;
    Ticks flourish_left_ = 0;
    std::deque<AfterImage> after_images_;
    std::vector<Fleck> flecks_;
    std::shared_ptr<const Run> ghost_run_;
    ProfileFigure ghost_;
    Random random_;
    Scene scene_;
};

} // namespace kheper
