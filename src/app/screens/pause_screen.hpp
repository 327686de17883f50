#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// The menu over play.
class PauseScreen final : public MenuScreen {
public:
    explicit PauseScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    void handle(const Input& input) override;
    MenuPage page() override;

private:
    void add_race_items(std::vector<MenuItem>& items) const;
    void add_survival_items(std::vector<MenuItem>& items) const;
    void add_replay_item(std::vector<MenuItem>& items) const;

    const ScreenContext& context_;
};

} // namespace kheper
