#include "workbench/trenchbroom.hpp"

#include "app/cli/commands.hpp"
#include "app/cli/outputs.hpp"
#include "core/terminal.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"
#include "sim/combat/effects/kinds.hpp"

#include <fmt/core.h>

namespace kheper {

int run_trenchbroom(const std::vector<Path>& mods, Path folder) {
    folder = folder.empty() ? trenchbroom_games_folder() / "Kheper" : folder;
    const DataFolders folders = data_folders(mods);
    refuse_if_precious(folder / "GameConfig.cfg", folders);
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             folder, std::filesystem::directory_options::skip_permission_denied, absent)) {
        if (entry.is_symlink() && lower_case(entry.path().extension().string()) != ".map") {
            refuse_if_precious(entry.path(), folders);
        }
    }
    const MaterialPainter painter(or_throw(Typeface::load(install_folder() / "fonts/hieroglyphs.ttf")));
    write_trenchbroom_files(folder, or_throw(load_defs(folders)), painter, program_file(),
                            {folders.begin() + 1, folders.end()});
    print_line("In the preferences of TrenchBroom 2024.2 or later, set Kheper's game path to {}",
               std::filesystem::absolute(folder).string());
    return 0;
}

} // namespace kheper
