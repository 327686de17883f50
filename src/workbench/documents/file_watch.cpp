#include "workbench/documents/file_watch.hpp"

#include "core/system_paths.hpp"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <ranges>
#include <utility>

namespace kheper {
namespace {

using Stamps = std::map<Path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

Stamps stamps_of(std::span<const Path> paths) {
    Stamps stamps;
    std::error_code gone;
    const auto stamp = [&](const Path& file) {
        if (std::filesystem::is_regular_file(file, gone)) {
            stamps[file] = {written_at(file), std::filesystem::file_size(file, gone)};
        }
    };
    for (const Path& path : paths) {
        stamp(path);
        for (const std::string_view extension :
             {".toml", ".png", ".jpg", ".jpeg", ".glsl", ".glb", ".gltf", ".bin", ".wav", ".ogg"}) {
            std::ranges::for_each(files_in(path, extension), stamp);
        }
    }
    return stamps;
}

} // namespace

FileWatch::FileWatch(std::vector<Path> paths) : paths_(std::move(paths)) {
    if (!has_threads()) {
        return; // A page's files have no other editor.
    }
    watcher_ = std::jthread([this, known = stamps_of(paths_)](const std::stop_token& stop) mutable {
        constexpr std::chrono::milliseconds beat{150};
        constexpr std::chrono::milliseconds settling{40};
        std::condition_variable_any never;
        std::mutex unshared;
        std::unique_lock lock(unshared);
        for (Stamps last = known; !stop.stop_requested();) {
            never.wait_for(lock, stop, last == known ? beat : settling, [] { return false; });
            const Stamps now = stamps_of(paths_);
            if (now == last && now != known) {
                Stamps changed;
                std::ranges::set_symmetric_difference(now, known, std::inserter(changed, changed.end()));
                const std::scoped_lock guard(mutex_);
                std::ranges::copy(changed | std::views::keys, std::inserter(changes_, changes_.end()));
                known = now;
            }
            last = now;
        }
    });
}

std::set<Path> FileWatch::take_changes() {
    const std::scoped_lock guard(mutex_);
    return std::exchange(changes_, {});
}

} // namespace kheper
