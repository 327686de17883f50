// What runs the game: a desktop, or a page in a browser. Each folder of platform/ answers for its own systems.
#pragma once

#include "core/error.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kheper {

struct HostTraits {
    bool can_quit = true;
    bool has_workbench = true;
    bool has_fixed_data = false;   ///< The game's own files never change without the cache being emptied.
    bool paces_frames = false;     ///< It decides when a frame is drawn, so a cap and vertical sync mean nothing.
    bool has_local_links = true;   ///< See LocalLink.
    bool reserves_control = false; ///< Ctrl+W and the like close the game, and the game cannot stop that.
};
HostTraits host_traits();

/// To be called first. Joins any console, and returns the command line in UTF-8.
std::vector<std::string> begin_program(int argc, const char* const* argv);

/// For an error that ends the game. It is printed, or shown in a box if nothing printed would be seen.
void show_last_words(const std::string& text);

/// Calls `frame` until it returns an exit status, and returns that. A page returns 0 at once, and goes on calling it.
int run_frames(std::function<std::optional<int>()> frame);
void wait_between_frames(double seconds);

/// To be called once for each file that is dropped: with nothing if it has opened, with why not, or with no words if
/// the player gave up. A page then takes back a file that it stored. True if the host tells the player itself.
bool answer_drop(const std::optional<std::string>& problem);

/// How much of one of the game's levels is at hand, from 0 to 1. A page downloads each when it is first asked for, and
/// until then has only the map's heading. After a failure, the next call tries again.
Result<double> fetch_level(const std::string& name);

} // namespace kheper
