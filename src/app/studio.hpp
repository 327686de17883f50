#pragma once

#include "render/renderer.hpp"
#include "ui/hud.hpp"
#include "ui/race_panel.hpp"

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
    Stage(Venue venue, const Studio& studio);

    void advance(const Command& command);
    void load(Timeline saved);
    void restart() { load(Timeline(session_.venue())); }
    /// A short step back, as one frame of a rewind.
    void wind_back(Ticks ticks);
    /// Goes to that tick of `commands`, which must begin with those played so far. After them nothing is held.
    void seek(Ticks clock, std::span<const Command> commands);
    void mark(const std::string& reason) { session_.mark(reason); }
    void race(Rival rival);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Rival& rival() const { return rival_; }
    const Scene& compose(const Outlook& outlook) { return presenter_.compose(outlook); }
    void draw_hud(Canvas& canvas, const Scene& scene, double blend, const KeyLabels& keys) const;

private:
    void cut();

    Session session_;
    Presenter presenter_;
    Hud hud_;
    Rival rival_;
};

} // namespace kheper
