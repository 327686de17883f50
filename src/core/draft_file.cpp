#include "core/draft_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace kheper {
namespace {

constexpr mode_t usual_permissions = 0666;

Path draft_name_for(const Path& target) {
    static std::atomic<int> count;
    return target.parent_path() / fmt::format(".kheper-{}-{}.tmp", getpid(), ++count);
}

} // namespace

DraftFile::DraftFile(Path path) : path_(std::move(path)) {
    if (is_stream(path_)) {
        descriptor_ = open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
        require(descriptor_ >= 0);
        return;
    }
    target_ = followed(path_);
    if (std::error_code absent; std::filesystem::is_directory(target_, absent)) {
        throw BadInput({path_.string(), 0, "cannot write: it is a folder"});
    }
    if (std::error_code unreachable; !std::filesystem::exists(target_.parent_path(), unreachable) && !unreachable) {
        throw BadInput({path_.string(), 0, "cannot write: no such folder"});
    }
    require(access(target_.c_str(), W_OK) == 0 || errno == ENOENT);
    // A draft with no name leaves nothing behind if the game is killed. FAT and NFS cannot make one.
    descriptor_ = open(target_.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, usual_permissions);
    if (descriptor_ < 0) {
        draft_ = draft_name_for(target_);
        descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, usual_permissions);
    }
    require(descriptor_ >= 0);
}

DraftFile::~DraftFile() {
    close(descriptor_);
    if (!draft_.empty()) {
        unlink(draft_.c_str());
    }
}

void DraftFile::require(bool succeeded) const {
    if (!succeeded) {
        throw BadInput({path_.string(), 0, "cannot write: " + std::generic_category().message(errno)});
    }
}

void DraftFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor_, bytes.data(), bytes.size());
        require(count >= 0 || errno == EINTR);
        bytes.remove_prefix(count < 0 ? 0 : count);
    }
}

void DraftFile::commit() {
    if (target_.empty()) {
        return;
    }
    if (struct stat old{}; stat(target_.c_str(), &old) == 0) {
        fchmod(descriptor_, old.st_mode);
    }
    require(fsync(descriptor_) == 0);
    if (draft_.empty()) {
        draft_ = draft_name_for(target_);
        const std::string unnamed = fmt::format("/proc/self/fd/{}", descriptor_);
        require(linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0);
    }
    require(rename(draft_.c_str(), target_.c_str()) == 0);
    draft_.clear();
    // The new name is part of the folder, and a power cut could still undo it.
    close(std::exchange(descriptor_, open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC)));
    fsync(descriptor_);
}

} // namespace kheper
