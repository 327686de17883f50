#include "app/screens/settings_screen.hpp"

#include "app/screens/bindings_screen.hpp"
#include "app/screens/settings_section_screen.hpp"

namespace kheper {

MenuPage SettingsScreen::page() {
    MenuPage page{.heading = "Settings", .back = [this] { context_.screens.pop(); }};
    for (const SettingsSection& section : settings_sections(context_)) {
        const auto open = [this, title = section.title, device = section.bindings] {
            if (device) {
                context_.screens.push<BindingsScreen>(context_, title, *device);
            } else {
                context_.screens.push<SettingsSectionScreen>(context_, title);
            }
        };
        page.items.push_back({.label = section.title, .help = section.help, .choose = open});
    }
    return with_back_item(std::move(page));
}

} // namespace kheper
