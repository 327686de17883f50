#pragma once

#include "app/profile/settings.hpp"
#include "ui/menu.hpp"

namespace kheper {

/// The menus of settings, which are made from `options_of` and the bindings.
class SettingsPages {
public:
    /// `changed` is called after every change, and `leave` on going back from the first page.
    SettingsPages(Settings& settings, std::function<void()> changed, std::function<void()> leave)
        : settings_(settings), changed_(std::move(changed)), leave_(std::move(leave)) {}

    [[nodiscard]] MenuPage page();

private:
    [[nodiscard]] MenuPage first_page();
    [[nodiscard]] MenuPage section_page();
    [[nodiscard]] MenuPage bindings_page(InputDevice device);
    [[nodiscard]] MenuItem item_for(bool* value);
    [[nodiscard]] MenuItem item_for(const Option::Number& number);
    [[nodiscard]] MenuItem item_for(const Option::Choice& choice);
    void bind(Binding& binding, InputDevice device, const std::string& input);

    Settings& settings_;
    std::function<void()> changed_;
    std::function<void()> leave_;
    std::string section_; ///< Empty on the first page.
    std::string news_;    ///< Of the last binding.
};

} // namespace kheper
