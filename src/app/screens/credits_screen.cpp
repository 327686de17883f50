#include "app/screens/credits_screen.hpp"

#include "ui/cards.hpp"

namespace kheper {

MenuPage CreditsScreen::page() {
    return with_back_item({.heading = "Credits", .back = [this] { screens_.pop(); }, .aside = draw_credits_card});
}

} // namespace kheper
