#include "core/files.hpp"

#include "core/draft_file.hpp"
#include "core/hash.hpp"
#include "core/system_paths.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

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

} // namespace

Result<std::string> read_file(const Path& path, std::size_t most_megabytes) {
    const OpenFile file(open_to_read(path));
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
    return catching([&] {
        DraftFile draft(path);
        draft.append(bytes);
        draft.commit();
    });
}

Result<void> write_file_and_folders(const Path& path, std::string_view bytes) {
    std::error_code fault;
    if (std::filesystem::create_directories(followed(path).parent_path(), fault); fault) {
        return std::unexpected(Error{path.string(), 0, "cannot write: its folder cannot be made: " + fault.message()});
    }
    return write_file(path, bytes);
}

Path free_name(const std::function<Path(int)>& numbered) {
    std::error_code absent;
    int number = 1;
    while (std::filesystem::exists(std::filesystem::symlink_status(numbered(number), absent))) {
        ++number;
    }
    return numbered(number);
}

Path free_name(const std::string& stem, std::string_view extension) {
    return free_name([&](int number) {
        return number == 1 ? fmt::format("{}{}", stem, extension) : fmt::format("{}-{}{}", stem, number, extension);
    });
}

Result<Path> set_aside(const Path& path) {
    const Path file = followed(path);
    Path aside = free_name([&](int number) { return fmt::format("{}.unreadable-{}", file.string(), number); });
    std::error_code fault;
    if (std::filesystem::rename(file, aside, fault); fault) {
        return std::unexpected(Error{path.string(), 0, "cannot rename: " + fault.message()});
    }
    return aside;
}

Path followed(const Path& path) {
    return true_path(path);
}

Path respelt(const Path& path) {
    const auto name_of = [](const Path& part) {
        const Path name = followed(part).filename();
        return lower_case(name.string()) == lower_case(part.filename().string()) ? name : part.filename();
    };
    const Path folder = path.parent_path();
    return folder.has_filename() ? folder.parent_path() / name_of(folder) / name_of(path) : folder / name_of(path);
}

bool is_within(const Path& path, const Path& folder) {
    const Path inside = followed(path).lexically_relative(followed(folder));
    return !inside.empty() && *inside.begin() != "..";
}

bool is_stream(const Path& path) {
    return is_device(path);
}

Result<void> require_within(const Path& file, const Path& folder) {
    if (std::error_code unreachable; !is_within(file, folder) || !std::filesystem::is_regular_file(file, unreachable)) {
        return std::unexpected(Error{file.string(), 0, "is not a plain file within its mod's folder"});
    }
    return {};
}

std::uint64_t stamp_of(const Path& file) {
    std::error_code gone;
    return hash_of_all(static_cast<std::int64_t>(written_at(file).time_since_epoch().count()), std::filesystem::file_size(file, gone));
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
