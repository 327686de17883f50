#include "app/screens/start_over_screen.hpp"

#include "app/screens/menu_items.hpp"

namespace kheper {

MenuPage StartOverScreen::page() {
    MenuPage page{.heading = "Start over?",
                  .subheading = "The clock starts afresh. Open levels and bests stay.",
                  .items = new_game_items(context_),
                  .back = [this] { context_.screens.pop(); }};
    page.items.insert(page.items.begin(), close_item(context_, "Keep my game"));
    return page;
}

} // namespace kheper
