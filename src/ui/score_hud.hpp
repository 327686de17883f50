#pragma once

#include "render/canvas.hpp"
#include "render/scene.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// Whether it is a game for a score with only one wave, of which the number would say nothing.
bool is_one_fight(const Viewer& viewer);

/// What a game for a score adds to the HUD: the wave, the score, the board, and figures that rise from the world.
class ScoreHud {
public:
    /// To be called after every tick.
    void follow(const Viewer& viewer);
    void draw(Canvas& canvas, const Viewer& viewer, const Camera& camera) const;

private:
    struct Riser {
        Event::Type type = Event::Type::score;
        double amount = 0;
        Vec3 position{};
        Ticks age = 0;
    };

    void draw_risers(Canvas& canvas, const Viewer& viewer, const Camera& camera) const;

    std::vector<Riser> risers_;
};

} // namespace kheper
