#pragma once

#include "core/error.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace kheper {

using Path = std::filesystem::path;

/// The file's bytes. One of more than `most_megabytes` is refused.
Result<std::string> read_file(const Path& path, std::size_t most_megabytes);

/// Replaces the file whole or not at all: writes beside it, flushes to disk, renames.
Result<void> write_file(const Path& path, std::string_view bytes);

/// As above, after making the folders that lead to it.
Result<void> write_file_and_folders(const Path& path, std::string_view bytes);

/// Renames a file that cannot be read to `NAME.unreadable-N`, so that nothing overwrites it. Returns that path.
Result<Path> set_aside(const Path& path);

/// Refuses a `file` that leads, by a link, out of `folder`: one from a stranger could otherwise show any of ours.
Result<void> require_within(const Path& file, const Path& folder);

/// The visible files of `folder` that end in `extension`, sorted. None if there is no such folder.
std::vector<Path> files_in(const Path& folder, std::string_view extension);

} // namespace kheper
