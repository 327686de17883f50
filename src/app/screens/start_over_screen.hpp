#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// Asks before a new game replaces the one under way.
class StartOverScreen final : public MenuScreen {
public:
    explicit StartOverScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    MenuPage page() override;

private:
    const ScreenContext& context_;
};

} // namespace kheper
