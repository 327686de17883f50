#include "core/files.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace kheper {
namespace {

using OpenFile = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

std::unexpected<Error> system_fault(const Path& path, std::string_view action) {
    return std::unexpected(
        Error{path.string(), 0, fmt::format("cannot {}: {}", action, std::generic_category().message(errno))});
}

bool write_all(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
}

} // namespace

Result<std::string> read_file(const Path& path, std::size_t most_megabytes) {
    const OpenFile file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return system_fault(path, "read");
    }
    const auto too_large = [&] {
        return std::unexpected(Error{path.string(), 0, fmt::format("larger than {} MB", most_megabytes)});
    };
    std::error_code is_a_stream;
    const std::uintmax_t size = std::filesystem::file_size(path, is_a_stream);
    if (!is_a_stream && size > most_megabytes * 1024 * 1024) {
        return too_large();
    }
    std::string bytes;
    bytes.reserve(is_a_stream ? 0 : size);
    std::array<char, 65536> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        if (bytes.size() + count > most_megabytes * 1024 * 1024) {
            return too_large();
        }
        bytes.append(chunk.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        return system_fault(path, "read");
    }
    return bytes;
}

Result<void> write_file(const Path& path, std::string_view bytes) {
    // Renaming over a device or a pipe, such as /dev/stdout, would destroy it.
    if (std::error_code absent; std::filesystem::is_other(std::filesystem::status(path, absent))) {
        const OpenFile stream(std::fopen(path.c_str(), "wb"));
        return stream && write_all(stream.get(), bytes) ? Result<void>() : system_fault(path, "write");
    }
    const Path draft = fmt::format("{}.{}.tmp", path.string(), getpid());
    const OpenFile file(std::fopen(draft.c_str(), "wb"));
    if (!file || !write_all(file.get(), bytes) || fsync(fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), path.c_str()) != 0) {
        const auto fault = system_fault(path, "write");
        std::remove(draft.c_str());
        return fault;
    }
    return {};
}

Result<void> write_file_and_folders(const Path& path, std::string_view bytes) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(path.parent_path(), reported_by_the_write);
    return write_file(path, bytes);
}

Result<Path> set_aside(const Path& path) {
    Path aside;
    for (int number = 1; aside.empty() || access(aside.c_str(), F_OK) == 0; ++number) {
        aside = fmt::format("{}.unreadable-{}", path.string(), number);
    }
    if (std::rename(path.c_str(), aside.c_str()) != 0) {
        return system_fault(path, "rename");
    }
    return aside;
}

Result<void> require_within(const Path& file, const Path& folder) {
    std::error_code unreachable;
    const Path inside = std::filesystem::canonical(file, unreachable)
                            .lexically_relative(std::filesystem::canonical(folder, unreachable));
    if (inside.empty() || *inside.begin() == ".." || !std::filesystem::is_regular_file(file, unreachable)) {
        return std::unexpected(Error{file.string(), 0, "is not a plain file within its mod's folder"});
    }
    return {};
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
        const Path& path = entry.path();
        if (lower_case(path.extension().string()) == extension && !path.filename().string().starts_with('.')) {
            files.push_back(path);
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace kheper
