#include "platform/folders.hpp"

#include <cstdlib>

namespace kheper {
namespace {

Path variable(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): the game sets none
    return value != nullptr ? value : "";
}

Path user_folder(const char* xdg_variable, const char* in_home) {
    const Path chosen = variable(xdg_variable);
    return (chosen.is_absolute() ? chosen : variable("HOME") / in_home) / "kheper";
}

} // namespace

Path install_folder() {
    return program_file().parent_path();
}

Path program_file() {
    static const Path file = std::filesystem::read_symlink("/proc/self/exe");
    return file;
}

Path settings_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

Path saves_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

Path cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

Path trenchbroom_games_folder() {
    return variable("HOME") / ".TrenchBroom/games";
}

} // namespace kheper
