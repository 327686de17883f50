#pragma once

#include "present/frieze/dancer.hpp"
#include "present/frieze/side_camera.hpp"
#include "present/frieze/wall.hpp"
#include "present/portrayal.hpp"

#include <deque>

namespace kheper {

/// A session as a wall painting, seen from the side.
class Mural final : public Portrayal {
public:
    /// Needs a current OpenGL context. `session` must outlive it.
    Mural(const Session& session, const Patterns& patterns);

    void follow() override;
    void cut() override;
    void follow_backward() override;
    void show_ghost(std::shared_ptr<const Run> run) override;
    const Scene& compose(const Outlook& outlook) override;
    [[nodiscard]] Box camera_box() const override { return camera_.box(); }

private:
    struct AfterImage {
        Dancer dancer;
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
    void follow_dancer();
    void follow_ghost();
    void paint_flecks(Brush& brush, double lag) const;

    const Session& session_;
    Wall wall_;
    SideCamera camera_;
    Dancer dancer_;
    Step flourish_ = Step::somersault;
    Ticks flourish_left_ = 0;
    std::deque<AfterImage> after_images_;
    std::vector<Fleck> flecks_;
    std::shared_ptr<const Run> ghost_run_;
    Dancer ghost_;
    Random random_;
    Scene scene_;
};

} // namespace kheper
