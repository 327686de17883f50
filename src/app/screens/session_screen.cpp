#include "app/screens/session_screen.hpp"

namespace kheper {

void SessionScreen::enter() {
    context_.profile.records().stop(); // Looking them up takes a core.
    context_.menus.forget_selections();
}

const Scene* SessionScreen::compose(Canvas* hud, double seconds) {
    const Scene& scene = compose_view(hud);
    const bool is_on_top = hud != nullptr;
    context_.level.loaded().view().sound()->listen(scene.camera.eye, aim_along(scene.camera.forward), seconds,
                                                   is_on_top && is_moving());
    const Session& session = context_.level.session();
    if (const Playthrough* playthrough = context_.profile.campaigns().playthrough_in(session);
        playthrough != nullptr && is_on_top) {
        draw_whole_clock(*hud, campaign_named(session.defs(), playthrough->campaign)->title, playthrough->clock);
    }
    return &scene;
}

void SessionScreen::switch_camera() {
    Settings& settings = context_.profile.settings();
    settings.third_person = !settings.third_person;
    context_.profile.save_settings();
}

} // namespace kheper
