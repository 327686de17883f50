#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

class CreditsScreen final : public MenuScreen {
public:
    explicit CreditsScreen(const ScreenContext& context) : MenuScreen(context.menus), screens_(context.screens) {}

    MenuPage page() override;

private:
    ScreenStack& screens_;
};

} // namespace kheper
