#include "core/hash.hpp"
#include "core/system.hpp"
#include "platform/windows/win32.hpp"

#include <fmt/core.h>
#include <io.h>

#include <atomic>
#include <cerrno>
#include <utility>

namespace kheper {
namespace {

HANDLE as_handle(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle); // NOLINT(performance-no-int-to-ptr): a handle is no address
}

/// In the C library's words, which are in English and the same as on the other systems.
std::error_code fault_unless(bool succeeded) {
    const std::error_condition cause =
        std::system_category().default_error_condition(succeeded ? 0 : static_cast<int>(GetLastError()));
    return {cause.value(), cause.category()};
}

std::intptr_t open_to_write(const Path& path, DWORD disposition) {
    return reinterpret_cast<std::intptr_t>(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                                       nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
}

} // namespace

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(as_handle(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

std::FILE* open_to_read(const Path& path) {
    std::FILE* file = _wfopen(path.c_str(), L"rb");
    if (std::error_code absent; file == nullptr && errno == EACCES) {
        errno = std::filesystem::is_directory(path, absent) ? EISDIR : EACCES;
    }
    return file;
}

OutputHandle::~OutputHandle() {
    if (handle_ != -1) {
        CloseHandle(as_handle(handle_));
    }
    if (!draft_.empty()) {
        DeleteFileW(draft_.c_str());
    }
}

std::error_code OutputHandle::open_stream(const Path& path) {
    handle_ = open_to_write(path, OPEN_EXISTING);
    return fault_unless(handle_ != -1);
}

std::error_code OutputHandle::open_draft(const Path& target) {
    static std::atomic<int> count;
    // The draft's own name is sound, so Windows would refuse this one only when all the work is done.
    if (target.filename().native().find_first_of(L"<>:\"|?*") != std::wstring::npos) {
        return std::make_error_code(std::errc::invalid_argument);
    }
    if (const DWORD marks = GetFileAttributesW(target.c_str());
        marks != INVALID_FILE_ATTRIBUTES && (marks & FILE_ATTRIBUTE_READONLY) != 0) {
        return std::make_error_code(std::errc::permission_denied);
    }
    draft_ = target.parent_path() / fmt::format(".kheper-{}-{}.tmp", GetCurrentProcessId(), ++count);
    handle_ = open_to_write(draft_, CREATE_ALWAYS);
    return fault_unless(handle_ != -1);
}

std::error_code OutputHandle::write(std::string_view bytes) const {
    DWORD written = 0;
    return fault_unless(
        WriteFile(as_handle(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0);
}

std::error_code OutputHandle::replace(const Path& target) {
    if (FlushFileBuffers(as_handle(handle_)) == 0) {
        return fault_unless(false);
    }
    // Neither file may be open, and a virus scanner or another copy of the game may be reading one for a moment.
    constexpr int most_tries = 25;
    constexpr DWORD between_tries = 20; // ms
    CloseHandle(as_handle(std::exchange(handle_, -1)));
    for (int tries = 1;
         MoveFileExW(draft_.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        if (tries == most_tries) {
            return fault_unless(false);
        }
        Sleep(between_tries);
    }
    draft_.clear();
    return {};
}

FolderLock::FolderLock(const Path& folder) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(folder, reported_by_the_write);
    const std::string name = fmt::format("kheper-{:016x}", hash_text(folder.lexically_normal().generic_string()));
    handle_ = reinterpret_cast<std::intptr_t>(CreateMutexA(nullptr, FALSE, name.c_str()));
    WaitForSingleObject(as_handle(handle_), INFINITE);
}

FolderLock::~FolderLock() {
    ReleaseMutex(as_handle(handle_));
    CloseHandle(as_handle(handle_));
}

} // namespace kheper
