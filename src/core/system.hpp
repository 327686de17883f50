// The little that the lower layers need of the operating system. platform/*/system/ has each system's answers.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string_view>
#include <system_error>

namespace kheper {

using Path = std::filesystem::path;

/// A page has only the one that draws it.
bool has_threads();
/// From now on, this thread gets only the time that others leave.
void lower_thread_priority();

bool is_terminal(std::FILE* stream);
/// Null, with `errno` set, if it cannot be opened.
std::FILE* open_to_read(const Path& path);

/// A file that is being written. Each method returns why it failed, if it did.
class OutputHandle {
public:
    OutputHandle() = default;
    OutputHandle(const OutputHandle&) = delete;
    OutputHandle& operator=(const OutputHandle&) = delete;
    /// A draft that has replaced nothing is deleted.
    ~OutputHandle();

    /// A device or a pipe.
    std::error_code open_stream(const Path& path);
    /// A new file in the folder of `target`, which must be writable if it exists.
    std::error_code open_draft(const Path& target);
    [[nodiscard]] std::error_code write(std::string_view bytes) const;
    /// Gives the draft that name in one step. Returns once the file and its name are on the disk.
    std::error_code replace(const Path& target);

private:
    std::intptr_t handle_ = -1;
    Path draft_; ///< Empty while the draft has no name.
};

/// Makes other copies of the game wait, from reading a stored file until it is written again. Makes the folder too.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    std::intptr_t handle_ = -1;
};

} // namespace kheper
