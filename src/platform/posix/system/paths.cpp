#include "core/system_paths.hpp"

namespace kheper {

Path true_path(const Path& path) {
    constexpr int most_links = 40; // As in Linux, which refuses the path after that.
    std::error_code unreachable;
    Path end = std::filesystem::absolute(path, unreachable);
    for (int link = 0; link < most_links && std::filesystem::is_symlink(end, unreachable); ++link) {
        end = end.parent_path() / std::filesystem::read_symlink(end, unreachable);
    }
    const Path plain = std::filesystem::weakly_canonical(end, unreachable);
    return unreachable ? end : plain;
}

bool is_device(const Path& path) {
    std::error_code absent;
    return std::filesystem::is_other(path, absent) || path.parent_path() == "/dev/fd" || path == "/dev/stdout" ||
           path == "/dev/stderr";
}

std::filesystem::file_time_type written_at(const Path& file) {
    std::error_code gone;
    return std::filesystem::last_write_time(file, gone);
}

} // namespace kheper
