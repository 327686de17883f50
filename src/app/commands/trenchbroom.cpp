#include "workbench/trenchbroom.hpp"

#include "app/commands/commands.hpp"
#include "app/outputs.hpp"
#include "core/terminal.hpp"
#include "platform/folders.hpp"
#include "sim/combat/effects/kinds.hpp"

#include <fmt/core.h>

namespace kheper {

int run_trenchbroom(const std::vector<Path>& mods, Path folder) {
    folder = folder.empty() ? home_folder() / ".TrenchBroom/games/Kheper" : folder;
    const DataFolders folders = data_folders(mods);
    refuse_if_precious(folder / "GameConfig.cfg", folders);
    const Patterns patterns(or_throw(Typeface::load(install_folder() / "fonts/hieroglyphs.ttf")));
    write_trenchbroom_files(folder, or_throw(load_defs(folders)), patterns, install_folder(),
                            {folders.begin() + 1, folders.end()});
    print_line("In the preferences of TrenchBroom 2024.2 or later, set Kheper's game path to {}",
               std::filesystem::absolute(folder).string());
    return 0;
}

} // namespace kheper
