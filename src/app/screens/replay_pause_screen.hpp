#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// The menu over a replay.
class ReplayPauseScreen final : public MenuScreen {
public:
    explicit ReplayPauseScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    void handle(const Input& input) override;
    MenuPage page() override;

private:
    const ScreenContext& context_;
};

} // namespace kheper
