// The ways between screens that several screens offer. The bottom of the stack is always the title, play or a replay,
// which gives the scene, and menus lie over that.
#pragma once

#include "app/screens/screen_context.hpp"

namespace kheper {

void show_title(const ScreenContext& context);
void show_levels(const ScreenContext& context);
/// Of the attempt as it stands.
void show_play(const ScreenContext& context);
/// Records the attempt, which has ended, and shows how it went.
void show_outcome(const ScreenContext& context);

/// Once it is loaded. If it cannot be, the screen stays.
void start_level(const ScreenContext& context, const Path& level);
void restart_level(const ScreenContext& context);
void continue_playthrough(const ScreenContext& context, std::uint32_t id);

void watch_run(const ScreenContext& context, std::shared_ptr<const Run> run);
void take_over_replay(const ScreenContext& context);

/// Asks first if anything is not saved.
void quit_game(const ScreenContext& context);
/// Asks first only if the workbench has changes, and a second close answers that.
void close_window(const ScreenContext& context);

} // namespace kheper
