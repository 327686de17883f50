// What the window shows, from the level at the back to the panels in front.
#include "app/game.hpp"
#include "sim/space.hpp"

namespace kheper {

/// Drifting above the start, with the way ahead to the right of the menu.
ViewOptions Game::backdrop() const {
    const Place& start = session().level().start;
    const Vec3 eye = start.feet + up * 40.0;
    if (session().mode().is_side_on()) {
        return {.free_eye = eye + Vec3{40 * std::sin(age_ / 7), 0, 120}};
    }
    const Vec3 rise =
        right_of(heading_of(start.yaw)) * (150 + 40 * std::sin(age_ / 7)) + up * (90 + 14 * std::sin(age_ / 5));
    const double clear = sweep_level(session().level(), session().world(), Box{eye, eye}.grown(12), rise).fraction;
    return {.aim = {start.yaw + 22 + 2.5 * std::sin(age_ / 7), 9},
            .field_of_view = 85,
            .free_eye = eye + rise * clear,
            .shows_player = false};
}

/// The scene, with its HUD and its sound.
const Scene& Game::compose(Canvas& canvas, double seconds) {
    Canvas* hud = is_in_menu() ? nullptr : &canvas;
    const Scene* scene = nullptr;
    if (home_ == Screen::title || home_ == Screen::levels || home_ == Screen::credits || home_ == Screen::ending) {
        scene = &loaded_->view().compose(backdrop());
    } else {
        scene = loaded_->replay() != nullptr ? &loaded_->replay()->compose(hud, keys_, device_)
                                             : &loaded_->play().compose(hud, keys_);
    }
    const bool is_moving = screen_ == Screen::watching ? loaded_->replay()->is_moving()
                                                       : screen_ == Screen::playing && loaded_->play().is_moving();
    loaded_->view().sound()->listen(scene->camera.eye, aim_along(scene->camera.forward), seconds, is_moving);
    if (const Playthrough* playthrough = campaigns_.playthrough_in(session());
        playthrough != nullptr && hud != nullptr) {
        draw_whole_clock(canvas, campaign_named(session().defs(), playthrough->campaign)->title, playthrough->clock);
    }
    return *scene;
}

void Game::present(double seconds) {
    const glm::ivec2 size = window_.pixels();
    Canvas& canvas = context_.canvas;
    canvas.begin(size);
    const bool shows_panels = workbench_.is_open() && screen_ == Screen::playing;
    const auto lap = [tick_log = shows_panels ? workbench_.tick_log() : nullptr](std::string_view part) {
        if (tick_log != nullptr) {
            part.empty() ? tick_log->start() : tick_log->lap(part);
        }
    };
    lap("");
    const Scene* scene = &compose(canvas, seconds);
    window_.set_title(is_in_menu() && screen_ != Screen::title ? "Kheper: " + heading() : "Kheper");
    canvas.unframe();
    if (shows_panels) {
        scene = &workbench_.decorate(*scene, canvas, *loaded_);
    }
    if (is_in_menu() && screen_ != Screen::closed) {
        const MenuPage shown = page();
        const std::string keys =
            device_ == InputDevice::pad ? "A: choose   ·   B: back" : "Return: choose   ·   Esc: back";
        draw_menu(canvas, shown, menu_.state_on(shown),
                  keys + (has_unsaved() ? "   ·   Not everything is saved yet" : ""));
    }
    if (!shows_panels) {
        toasts_.draw(canvas);
    }
    lap("compose");
    context_.renderer.draw(*scene, canvas, size).copy_to(nullptr);
    lap("draw");
    if (shows_panels) {
        workbench_.draw_panels(*loaded_, scene->camera);
    }
    window_.show_frame();
}

} // namespace kheper
