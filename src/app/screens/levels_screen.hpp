#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/screens/screen_context.hpp"

namespace kheper {

/// Every level that can be played, with the player's records.
class LevelsScreen final : public MenuScreen {
public:
    explicit LevelsScreen(const ScreenContext& context) : MenuScreen(context.menus), context_(context) {}

    void enter() override;
    void update(double seconds) override;
    MenuPage page() override;

private:
    [[nodiscard]] MenuItem item_for(const LevelEntry& level) const;
    [[nodiscard]] std::string label_of(const LevelEntry& level) const;
    /// The level that must be finished before that one opens, if any.
    [[nodiscard]] std::optional<std::string> key_to_level(const LevelEntry& level) const;

    const ScreenContext& context_;
    std::vector<LevelEntry> levels_;
};

} // namespace kheper
