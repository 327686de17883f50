#include "support/sandbox.hpp"

#include "platform/folders.hpp"
#include "support/shipped.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>

namespace kheper {

Sandbox::Sandbox() {
    std::string name = (std::filesystem::temp_directory_path() / "kheper-test-XXXXXX").string();
    path_ = mkdtemp(name.data());
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void Sandbox::write(const Path& relative, std::string_view text) const {
    std::filesystem::create_directories((path_ / relative).parent_path());
    or_throw(write_file(path_ / relative, text));
}

std::string Sandbox::read(const Path& relative) const {
    return or_throw(read_file(path_ / relative, 256));
}

std::map<Path, std::string> Sandbox::read_all(const Path& relative) const {
    std::map<Path, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_ / relative)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(path_ / relative)] = read(entry.path());
        }
    }
    return files;
}

Result<Defs> Sandbox::load_over(const Path& base) const {
    return load_defs({source_folder() / base, path_});
}

std::shared_ptr<const Defs> Sandbox::defs() const {
    return std::make_shared<const Defs>(or_throw(load_over("tests/frozen")));
}

std::shared_ptr<const Defs> Sandbox::defs_over_shipped() const {
    return std::make_shared<const Defs>(or_throw(load_over("data")));
}

Sandbox::Ran Sandbox::shell(std::string_view command) const {
    const std::string line = fmt::format(
        "cd '{}' && unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER && "
        "export KHEPER_AUDIO=none PATH='{}':\"$PATH\" XDG_CACHE_HOME=\"$PWD/cache\" XDG_CONFIG_HOME=\"$PWD/config\" "
        "XDG_DATA_HOME=\"$PWD/saves\" && ({}) >.out 2>.err",
        path_.string(), install_folder().string(), command);
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read(".out"), read(".err")};
}

} // namespace kheper
