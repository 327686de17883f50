#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/settings_menu.hpp"

namespace kheper {

/// The list of the settings' sections. The screens that it opens over itself borrow its context.
class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(SettingsContext context) : MenuScreen(context.menus), context_(std::move(context)) {}

    MenuPage page() override;

private:
    SettingsContext context_;
};

} // namespace kheper
