#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/settings_menu.hpp"

namespace kheper {

/// The settings of one section, such as "Display".
class SettingsSectionScreen final : public MenuScreen {
public:
    SettingsSectionScreen(const SettingsContext& context, std::string title)
        : MenuScreen(context.menus), context_(context), title_(std::move(title)) {}

    MenuPage page() override;

private:
    const SettingsContext& context_;
    std::string title_;
};

} // namespace kheper
