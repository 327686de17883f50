#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/settings_menu.hpp"

namespace kheper {

/// The inputs of each action on one device.
class BindingsScreen final : public MenuScreen {
public:
    BindingsScreen(const SettingsContext& context, std::string title, InputDevice device)
        : MenuScreen(context.menus), context_(context), title_(std::move(title)), device_(device) {}

    MenuPage page() override;

private:
    [[nodiscard]] MenuItem item_for(Binding& binding);
    /// Adds the input to the binding, or takes it away if the binding has it.
    void toggle(Binding& binding, const std::string& input);
    void restore_defaults();

    const SettingsContext& context_;
    std::string title_;
    InputDevice device_;
    std::string notice_; ///< Of an input that the last change took from another action.
};

} // namespace kheper
