#include "platform/folders.hpp"

#include <SDL.h>

#include <memory>

namespace kheper {

Path install_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    return folder ? folder.get() : ".";
}

Path settings_folder() {
    const auto variable = [](const char* name) { return Path(SDL_getenv(name) != nullptr ? SDL_getenv(name) : ""); };
    const Path chosen = variable("XDG_CONFIG_HOME");
    return (chosen.is_absolute() ? chosen : variable("HOME") / ".config") / "kheper";
}

} // namespace kheper
