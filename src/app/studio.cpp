#include "app/studio.hpp"

#include "platform/folders.hpp"

namespace kheper {

// Shaders are code, so they come from the game's own data and never from a mod.
Studio::Studio()
    : renderer(install_folder() / "data/shaders"),
      canvas(or_throw(Typeface::load(install_folder() / "fonts/text.ttf"))),
      patterns(or_throw(Typeface::load(install_folder() / "fonts/hieroglyphs.ttf"))) {}

Stage::Stage(Session session, const Studio& studio)
    : session_(std::move(session)), presenter_(session_, studio.patterns) {}

void Stage::advance(const Command& command) {
    session_.advance(command);
    presenter_.follow();
    hud_.follow(session_);
}

void Stage::restart() {
    session_.restart();
    presenter_.cut();
    hud_ = {};
}

void Stage::draw_hud(Canvas& canvas, const Scene& scene, double blend, const KeyLabels& keys) const {
    const double aspect = canvas.size().x / canvas.size().y;
    hud_.draw(canvas, view_of(session_, presenter_.figures(), scene.camera, aspect, blend), keys);
}

} // namespace kheper
