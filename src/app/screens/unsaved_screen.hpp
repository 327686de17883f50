#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// Asks before quitting loses the workbench's changes, or a record or a setting that could not be written.
class UnsavedScreen final : public MenuScreen {
public:
    explicit UnsavedScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    MenuPage page() override;

private:
    void save_and_quit();

    const ScreenContext& context_;
};

} // namespace kheper
