#include "platform/folders.hpp"

#include <SDL.h>

#include <memory>

namespace kheper {

namespace {

Path user_folder(const char* xdg_variable, const char* in_home) {
    const auto variable = [](const char* name) { return Path(SDL_getenv(name) != nullptr ? SDL_getenv(name) : ""); };
    const Path chosen = variable(xdg_variable);
    return (chosen.is_absolute() ? chosen : variable("HOME") / in_home) / "kheper";
}

} // namespace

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

Path cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

} // namespace kheper
