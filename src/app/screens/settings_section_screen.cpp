#include "app/screens/settings_section_screen.hpp"

namespace kheper {

MenuPage SettingsSectionScreen::page() {
    std::vector<SettingsSection> sections = settings_sections(context_);
    return with_back_item({.heading = title_,
                           .items = std::move(std::ranges::find(sections, title_, &SettingsSection::title)->items),
                           .back = [this] { context_.screens.pop(); }});
}

} // namespace kheper
