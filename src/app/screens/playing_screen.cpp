#include "app/screens/playing_screen.hpp"

#include "app/screens/navigation.hpp"
#include "app/screens/pause_screen.hpp"
#include "app/screens/shop_screen.hpp"
#include "app/screens/shortcuts.hpp"
#include "platform/host.hpp"

namespace kheper {

void PlayingScreen::handle(const Input& input) {
    LoadedLevel& loaded = context().level.loaded();
    if (context().workbench.take(input, loaded)) {
        return;
    }
    if (is_press_of(input, "Escape", "Pad Start") || is_interruption(input)) {
        context().screens.push<PauseScreen>(context());
    } else if (play().is_pressed("restart", input)) {
        restart_level(context());
    } else if (play().is_pressed("camera", input)) {
        switch_camera();
    } else if (play().is_pressed("load_state", input)) {
        loaded.load_state();
    } else if (play().is_pressed("workbench", input) && !host_traits().has_workbench) {
        context().toasts.report({"kheper", 0, "the workbench is only in the game for Windows and Linux"});
    } else if (play().is_pressed("workbench", input)) {
        context().workbench.toggle(loaded);
    } else {
        play().handle(input);
    }
}

void PlayingScreen::update(double seconds) {
    context().window.capture_mouse(!context().workbench.has_mouse());
    play().update(seconds);
    context().level.count_play();
    rumble_pad();
    if (context().level.session().is_over() && !play().is_rewinding()) {
        show_outcome(context());
    } else if (play().take_call_to_shop()) {
        context().screens.push<ShopScreen>(context());
    }
}

void PlayingScreen::rumble_pad() {
    const Rumble rumble = play().take_rumble();
    const double strength = context().profile.settings().rumble;
    if (rumble.seconds > 0 && strength > 0 && context().prompts.device() == InputDevice::pad) {
        context().window.rumble(rumble.heavy * strength, rumble.light * strength, rumble.seconds);
    }
}

} // namespace kheper
