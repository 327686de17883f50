#include "app/studio.hpp"

#include "platform/folders.hpp"

namespace kheper {

// Shaders are code, so they come from the game's own data and never from a mod.
Studio::Studio()
    : renderer(install_folder() / "data/shaders"),
      canvas(or_throw(Typeface::load(install_folder() / "fonts/text.ttf"))),
      patterns(or_throw(Typeface::load(install_folder() / "fonts/hieroglyphs.ttf"))) {}

Stage::Stage(Venue venue, const Studio& studio) : session_(std::move(venue)), presenter_(session_, studio.patterns) {}

void Stage::advance(const Command& command) {
    session_.advance(command);
    presenter_.follow();
    hud_.follow(session_);
}

void Stage::cut() {
    presenter_.cut();
    hud_ = {};
}

void Stage::load(Timeline saved) {
    session_.load(std::move(saved));
    cut();
}

void Stage::wind_back(Ticks ticks) {
    session_.rewind_to(session_.clock() - ticks);
    presenter_.follow_backward();
    hud_ = {};
}

void Stage::seek(Ticks clock, std::span<const Command> commands) {
    const auto next = [&] { return session_.clock() < std::ssize(commands) ? commands[session_.clock()] : Command{}; };
    // The last stretch is played in view, so that smoke, strides and notices are as they would have been.
    constexpr Ticks run_up = ticks_per_second;
    if (clock < session_.clock() || clock > session_.clock() + run_up) {
        session_.rewind_to(clock - run_up);
        while (session_.clock() < clock - run_up && !session_.is_over()) {
            session_.advance(next());
        }
        cut();
    }
    while (session_.clock() < clock && !session_.is_over()) {
        advance(next());
    }
}

void Stage::race(Rival rival) {
    rival_ = std::move(rival);
    presenter_.show_ghost(rival_.run);
}

void Stage::draw_hud(Canvas& canvas, const Scene& scene, double blend, const KeyLabels& keys) const {
    const double aspect = canvas.size().x / canvas.size().y;
    hud_.draw(canvas, view_of(session_, presenter_.figures(), scene.camera, aspect, blend), keys);
    draw_race(canvas, race_view_of(session_, rival_));
}

} // namespace kheper
