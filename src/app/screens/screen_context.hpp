#pragma once

#include "app/key_prompts.hpp"
#include "app/level_host.hpp"
#include "app/screens/menu_host.hpp"
#include "app/screens/screen_stack.hpp"

namespace kheper {

/// What screens work with. It has no state or behaviour of its own, and it outlives every screen.
struct ScreenContext {
    ScreenStack& screens;
    MenuHost& menus;
    const KeyPrompts& prompts;
    ErrorToasts& toasts;
    Window& window;
    Profile& profile;
    LevelHost& level;
    WorkbenchHost& workbench;
};

} // namespace kheper
