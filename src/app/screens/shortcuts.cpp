#include "app/screens/shortcuts.hpp"

#include "app/screens/navigation.hpp"

namespace kheper {

bool is_interruption(const Input& input) {
    return input.type == Input::Type::focus_lost || input.type == Input::Type::pad_lost;
}

bool is_press_of(const Input& input, std::string_view key, std::string_view pad_button) {
    return input.type == Input::Type::press && (input.key == key || input.shortcut() == pad_button);
}

bool take_attempt_shortcut(const ScreenContext& context, const Input& input) {
    if (input.is_from_pad() || context.menus.is_busy()) {
        return false;
    }
    LoadedLevel& loaded = context.level.loaded();
    if (loaded.play().is_pressed("restart", input)) {
        restart_level(context);
        return true;
    }
    if (loaded.play().is_pressed("load_state", input) && loaded.play().has_saved_state() &&
        loaded.replay() == nullptr) {
        loaded.load_state();
        show_play(context);
        return true;
    }
    return false;
}

} // namespace kheper
