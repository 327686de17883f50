// All are in memory. The page fills /game, and keeps /player and /cache in the browser's store.
#include "platform/folders.hpp"

namespace kheper {

Path install_folder() {
    return "/game";
}

Path program_file() {
    return install_folder() / "kheper";
}

Path settings_folder() {
    return saves_folder();
}

Path saves_folder() {
    return "/player";
}

Path cache_folder() {
    return "/cache";
}

Path trenchbroom_games_folder() {
    return "/tmp";
}

} // namespace kheper
