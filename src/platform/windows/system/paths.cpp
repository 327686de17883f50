// MinGW's std::filesystem follows no link, tells names apart by case, takes \\server\share for a folder of the current
// drive, and keeps times in whole seconds.
#include "core/system_paths.hpp"
#include "platform/windows/win32.hpp"

#include <optional>

namespace kheper {
namespace {

/// `fill` gives the length that it wrote, or the room that it needs, or 0 if it fails.
template <class Fill>
std::wstring text_from(const Fill& fill) {
    std::wstring text(MAX_PATH, L'\0');
    for (std::size_t room = 0; text.size() > room;) {
        room = text.size();
        text.resize(fill(text.data(), static_cast<DWORD>(room)));
    }
    return text;
}

/// As Windows reads it: with no `..`, no dot or space at its end, and `NUL` as `\\.\NUL`.
std::wstring full_name(const Path& path) {
    return text_from([&](wchar_t* text, DWORD room) { return GetFullPathNameW(path.c_str(), room, text, nullptr); });
}

/// Nothing if there is no such file, or its drive cannot say.
std::optional<Path> name_on_disk(const Path& path) {
    HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return std::nullopt;
    }
    const std::wstring name =
        text_from([&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(file, text, room, 0); });
    CloseHandle(file);
    constexpr std::wstring_view share = LR"(\\?\UNC\)";
    constexpr std::wstring_view drive = LR"(\\?\)";
    if (name.starts_with(share)) {
        // A mapped drive keeps its letter, which std::filesystem understands.
        return path.has_root_name() ? path : Path(LR"(\\)" + name.substr(share.size()));
    }
    return name.starts_with(drive) ? std::optional<Path>(name.substr(drive.size())) : std::nullopt;
}

Path resolved(const Path& full) {
    if (std::optional<Path> name = name_on_disk(full)) {
        return *name;
    }
    // The two backslashes before a server's name would come back as a drive.
    const Path parent = full.parent_path();
    if (!parent.has_relative_path()) {
        return full;
    }
    return full.has_filename() ? resolved(parent) / full.filename() : resolved(parent);
}

bool is_among_devices(const std::wstring& full) {
    return full.starts_with(LR"(\\.\)");
}

} // namespace

Path true_path(const Path& path) {
    const std::wstring full = full_name(path);
    if (full.empty()) {
        return path;
    }
    return is_among_devices(full) ? Path(full) : resolved(full);
}

bool is_device(const Path& path) {
    // Windows 10 takes `con.toml` for the console too, but whoever saves that means a file.
    return is_among_devices(path.native()) || (is_among_devices(full_name(path)) && !path.has_extension());
}

std::filesystem::file_time_type written_at(const Path& file) {
    using Time = std::filesystem::file_time_type;
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == 0) {
        return Time::min();
    }
    // Windows counts from 1601, which is too long ago to count in nanoseconds.
    constexpr std::int64_t start_of_1970 = 116'444'736'000'000'000;
    const std::int64_t count =
        (std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32) + facts.ftLastWriteTime.dwLowDateTime;
    return Time(std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>(count - start_of_1970));
}

} // namespace kheper
