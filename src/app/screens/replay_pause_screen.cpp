#include "app/screens/replay_pause_screen.hpp"

#include "app/screens/menu_items.hpp"
#include "app/screens/navigation.hpp"
#include "app/screens/shortcuts.hpp"

namespace kheper {

void ReplayPauseScreen::handle(const Input& input) {
    if (!take_attempt_shortcut(context_, input)) {
        MenuScreen::handle(input);
    }
}

MenuPage ReplayPauseScreen::page() {
    MenuPage page{.heading = "Replay",
                  .subheading = context_.level.session().level().title,
                  .items = {close_item(context_, "Watch on")},
                  .back = [this] { context_.screens.pop(); }};
    if (context_.level.loaded().replay()->can_take_over()) {
        page.items.push_back({.label = "Take over from here", .choose = [this] { take_over_replay(context_); }});
    }
    page.items.insert(page.items.end(),
                      {restart_item(context_, "Play from the start"), settings_item(context_), levels_item(context_)});
    add_quit_item(page.items, context_);
    return page;
}

} // namespace kheper
