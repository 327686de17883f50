#include "platform/folders.hpp"

#include <SDL.h>

#include <memory>

namespace kheper {

namespace {

Path variable(const char* name) {
    return SDL_getenv(name) != nullptr ? SDL_getenv(name) : "";
}

Path user_folder(const char* xdg_variable, const char* in_home) {
    const Path chosen = variable(xdg_variable);
    return (chosen.is_absolute() ? chosen : home_folder() / in_home) / "kheper";
}

} // namespace

Path home_folder() {
    return variable("HOME");
}

Path install_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return folder ? folder.get() : ".";
}

Path settings_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

Path saves_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

Path mods_folder() {
    return saves_folder() / "mods";
}

Path cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

} // namespace kheper
