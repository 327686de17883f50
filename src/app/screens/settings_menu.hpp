// Turns the declaration of the settings into menu items.
#pragma once

#include "app/screens/menu_host.hpp"
#include "app/screens/screen_stack.hpp"

namespace kheper {

/// All that the screens of settings need, which is no level, window or file.
struct SettingsContext {
    ScreenStack& screens;
    MenuHost& menus;
    Settings& settings;
    std::function<void()> on_change;
};

struct SettingsSection {
    std::string title;
    std::string help;
    std::vector<MenuItem> items;
    std::optional<InputDevice> bindings; ///< It holds that device's bindings, and has no items.
};

/// With the settings' present values. The items refer to `context`.
std::vector<SettingsSection> settings_sections(const SettingsContext& context);

} // namespace kheper
