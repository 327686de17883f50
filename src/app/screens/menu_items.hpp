// Items that are on more than one menu.
#pragma once

#include "app/screens/screen_context.hpp"

namespace kheper {

/// Closes the top screen.
MenuItem close_item(const ScreenContext& context, std::string label);
MenuItem restart_item(const ScreenContext& context, std::string label);
MenuItem watch_item(const ScreenContext& context, std::string label, std::shared_ptr<const Run> run);
MenuItem seed_item(const ScreenContext& context);
MenuItem settings_item(const ScreenContext& context);
MenuItem levels_item(const ScreenContext& context);
/// Unless the game is a page, which the player closes as any other.
void add_quit_item(std::vector<MenuItem>& items, const ScreenContext& context);
/// One for each campaign.
std::vector<MenuItem> new_game_items(const ScreenContext& context);

} // namespace kheper
