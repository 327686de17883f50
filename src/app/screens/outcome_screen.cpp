#include "app/screens/outcome_screen.hpp"

#include "app/screens/shortcuts.hpp"

namespace kheper {

void OutcomeScreen::handle(const Input& input) {
    if (take_attempt_shortcut(context_, input)) {
        return;
    }
    LoadedLevel& loaded = context_.level.loaded();
    // An arrow key that has been held since the finish must not move the selection.
    const bool is_held_key = input.type == Input::Type::repeat;
    if (!input.is_from_pad() && loaded.play().is_pressed("rewind", input)) {
        loaded.reopen();
        loaded.play().handle(input);
        context_.screens.pop();
    } else if (!guard_.blocks(input, loaded) && !is_held_key) {
        MenuScreen::handle(input);
    }
}

} // namespace kheper
