#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// The first menu, and the backdrop of every menu that is not over a session.
class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    void enter() override { context_.level.abandon(); }
    MenuPage page() override;
    const Scene* compose(Canvas* hud, double seconds) override;

private:
    [[nodiscard]] std::vector<MenuItem> campaign_items() const;
    [[nodiscard]] MenuItem continue_item(const Playthrough& playthrough, bool has_other_mods) const;

    const ScreenContext& context_;
    double drift_ = 0; ///< Seconds for which the backdrop has been shown.
};

} // namespace kheper
