#include "core/system.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <utility>

namespace kheper {
namespace {

std::error_code fault_unless(bool succeeded) {
    return {succeeded ? 0 : errno, std::generic_category()};
}

Path draft_name_for(const Path& target) {
    static std::atomic<int> count;
    return target.parent_path() / fmt::format(".kheper-{}-{}.tmp", getpid(), ++count);
}

} // namespace

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::FILE* open_to_read(const Path& path) {
    return std::fopen(path.c_str(), "rb");
}

OutputHandle::~OutputHandle() {
    close(static_cast<int>(handle_));
    if (!draft_.empty()) {
        unlink(draft_.c_str());
    }
}

std::error_code OutputHandle::open_stream(const Path& path) {
    handle_ = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    return fault_unless(handle_ >= 0);
}

std::error_code OutputHandle::open_draft(const Path& target) {
    constexpr mode_t usual_permissions = 0666;
    if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) {
        return fault_unless(false);
    }
    // A draft with no name leaves nothing behind if the game is killed. FAT, NFS and a page cannot make one.
    handle_ = open(target.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, usual_permissions);
    if (handle_ < 0) {
        draft_ = draft_name_for(target);
        handle_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, usual_permissions);
    }
    return fault_unless(handle_ >= 0);
}

std::error_code OutputHandle::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(static_cast<int>(handle_), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return fault_unless(false);
        }
        bytes.remove_prefix(count < 0 ? 0 : count);
    }
    return {};
}

std::error_code OutputHandle::replace(const Path& target) {
    const auto descriptor = static_cast<int>(handle_);
    if (struct stat old{}; stat(target.c_str(), &old) == 0) {
        fchmod(descriptor, old.st_mode);
    }
    const auto name_draft = [&] {
        draft_ = draft_name_for(target);
        const std::string unnamed = fmt::format("/proc/self/fd/{}", descriptor);
        return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0;
    };
    if (fsync(descriptor) != 0 || (draft_.empty() && !name_draft()) || rename(draft_.c_str(), target.c_str()) != 0) {
        return fault_unless(false);
    }
    draft_.clear();
    // The new name is part of the folder, and a power cut could still undo it.
    const int folder = open(target.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    fsync(folder);
    close(folder);
    return {};
}

FolderLock::FolderLock(const Path& folder) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(folder, reported_by_the_write);
    handle_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    flock(static_cast<int>(handle_), LOCK_EX);
}

FolderLock::~FolderLock() {
    close(static_cast<int>(handle_));
}

} // namespace kheper
