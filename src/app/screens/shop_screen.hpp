#pragma once

#include "app/screens/input_guard.hpp"
#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// The rest between two waves. After the winning wave, it first asks whether to play on.
class ShopScreen final : public MenuScreen {
public:
    explicit ShopScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    void enter() override { guard_.reset(); }
    void handle(const Input& input) override;
    void update(double seconds) override { guard_.update(seconds); }
    MenuPage page() override;

private:
    [[nodiscard]] MenuPage won_page() const;
    [[nodiscard]] MenuPage offers_page() const;

    const ScreenContext& context_;
    InputGuard guard_;
};

} // namespace kheper
