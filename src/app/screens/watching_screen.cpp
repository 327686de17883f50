#include "app/screens/watching_screen.hpp"

#include "app/screens/navigation.hpp"
#include "app/screens/replay_pause_screen.hpp"
#include "app/screens/shortcuts.hpp"

namespace kheper {

void WatchingScreen::handle(const Input& input) {
    if (is_press_of(input, "Escape", "Pad Start")) {
        context().screens.push<ReplayPauseScreen>(context());
    } else if (is_press_of(input, "Return", "Pad X") && replay().can_take_over()) {
        take_over_replay(context());
    } else if (!input.is_from_pad() && context().level.loaded().play().is_pressed("camera", input)) {
        switch_camera();
    } else {
        replay().handle(input, context().menus.canvas_size());
    }
}

void WatchingScreen::update(double seconds) {
    replay().update(seconds);
    context().window.capture_mouse(replay().wants_mouse());
}

const Scene& WatchingScreen::compose_view(Canvas* hud) {
    return replay().compose(hud, context().prompts.labels(), context().prompts.device());
}

} // namespace kheper
