// What the window shows, from the level at the back to the panels in front.
#include "app/game.hpp"
#include "sim/space.hpp"

namespace kheper {

/// Drifting above the start, with the way ahead to the right of the menu.
Outlook Game::backdrop() const {
    const Place& start = session().level().start;
    const Vec3 eye = start.feet + up * 40.0;
    if (session().level().mode == Mode::frieze) {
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
        scene = &visit_->stage().compose(backdrop());
    } else {
        scene = visit_->replay() != nullptr ? &visit_->replay()->compose(hud, keys_, device_)
                                            : &visit_->play().compose(hud, keys_);
    }
    const bool is_moving = screen_ == Screen::watching ? visit_->replay()->is_moving()
                                                       : screen_ == Screen::playing && visit_->play().is_moving();
    visit_->stage().sound()->listen(scene->camera.eye, aim_along(scene->camera.forward), seconds, is_moving);
    if (const Journey* journey = career_.journey_in(session()); journey != nullptr && hud != nullptr) {
        draw_whole_clock(canvas, campaign_named(session().defs(), journey->campaign)->title, journey->clock);
    }
    return *scene;
}

void Game::present(double seconds) {
    const glm::ivec2 size = window_.pixels();
    Canvas& canvas = studio_.canvas;
    canvas.begin(size);
    const bool shows_panels = workshop_.is_open() && screen_ == Screen::playing;
    const auto lap = [logbook = shows_panels ? workshop_.logbook() : nullptr](std::string_view part) {
        if (logbook != nullptr) {
            part.empty() ? logbook->start() : logbook->lap(part);
        }
    };
    lap("");
    const Scene* scene = &compose(canvas, seconds);
    window_.set_title(is_in_menu() && screen_ != Screen::title ? "Kheper: " + heading() : "Kheper");
    canvas.unframe();
    if (shows_panels) {
        scene = &workshop_.decorate(*scene, canvas, *visit_);
    }
    if (is_in_menu() && screen_ != Screen::closed) {
        const MenuPage shown = page();
        const std::string keys =
            device_ == InputDevice::pad ? "A: choose   ·   B: back" : "Return: choose   ·   Esc: back";
        draw_menu(canvas, shown, menu_.state_on(shown),
                  keys + (has_unsaved() ? "   ·   Not everything is saved yet" : ""));
    }
    if (!shows_panels) {
        troubles_.draw(canvas);
    }
    lap("compose");
    studio_.renderer.draw(*scene, canvas, size).copy_to(nullptr);
    lap("draw");
    if (shows_panels) {
        workshop_.draw_panels(*visit_, scene->camera);
    }
    window_.show_frame();
}

} // namespace kheper
