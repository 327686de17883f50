#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// The last words of the campaign that the loaded level ends, and the times of a whole playthrough.
class EndingScreen final : public MenuScreen {
public:
    explicit EndingScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    void enter() override { levels_ = context_.level.list(); }
    MenuPage page() override;

private:
    const ScreenContext& context_;
    std::vector<LevelEntry> levels_; ///< For their titles.
};

} // namespace kheper
