#pragma once

#include "render/renderer.hpp"
#include "ui/hud.hpp"

namespace kheper {

/// All that drawing needs, whatever the level. It needs a current OpenGL context, and throws BadInput.
struct Studio {
    Studio();

    Renderer renderer;
    Canvas canvas;
    Patterns patterns;
};

/// A session with the sight of it: what the window and `shot` both show.
class Stage {
public:
    Stage(Session session, const Studio& studio);

    void advance(const Command& command);
    void restart();

    [[nodiscard]] const Session& session() const { return session_; }
    const Scene& compose(const Outlook& outlook) { return presenter_.compose(outlook); }
    void draw_hud(Canvas& canvas, const Scene& scene, double blend, const KeyLabels& keys) const;

private:
    Session session_;
    Presenter presenter_;
    Hud hud_;
};

} // namespace kheper
