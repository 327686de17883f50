#pragma once

#include "core/files.hpp"

#include <mutex>
#include <set>
#include <thread>

namespace kheper {

/// Notices, on a thread of its own, when files are saved, added or deleted. It waits for a writer to finish.
class FileWatch {
public:
    /// Each is a file, or a folder of them. It need not be there yet.
    explicit FileWatch(std::vector<Path> paths);

    /// Since the last call.
    std::set<Path> take_changes();

private:
    std::vector<Path> paths_;
    std::mutex mutex_;
    std::set<Path> changes_;
    std::jthread watcher_; ///< Last, so that it is stopped first.
};

} // namespace kheper
