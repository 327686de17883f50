#include "workbench/trenchbroom.hpp"

#include "app/commands/commands.hpp"
#include "platform/folders.hpp"
#include "sim/combat/effects/kinds.hpp"

#include <fmt/core.h>

namespace kheper {

int run_trenchbroom(const std::vector<Path>& mods, Path folder) {
    folder = folder.empty() ? home_folder() / ".TrenchBroom/games/Kheper" : folder;
    const Patterns patterns(or_throw(Typeface::load(install_folder() / "fonts/hieroglyphs.ttf")));
    write_trenchbroom_files(folder, or_throw(load_defs(data_folders(mods))), patterns, install_folder());
    fmt::print("In TrenchBroom's preferences, set Kheper's game path to {}\n",
               std::filesystem::absolute(folder).string());
    return 0;
}

} // namespace kheper
