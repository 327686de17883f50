#pragma once

#include "core/error.hpp"
#include "core/system.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace kheper {

/// The file's bytes. One of more than `most_megabytes` is refused.
Result<std::string> read_file(const Path& path, std::size_t most_megabytes);

/// Replaces the file whole or not at all, as a DraftFile does.
Result<void> write_file(const Path& path, std::string_view bytes);

/// As above, after making the folders that lead to it.
Result<void> write_file_and_folders(const Path& path, std::string_view bytes);

/// The first that nothing has, counting from 1.
Path free_name(const std::function<Path(int)>& numbered);
/// `STEM.EXT`, or else `STEM-2.EXT` and so on.
Path free_name(const std::string& stem, std::string_view extension);

/// Renames a file that cannot be read to `NAME.unreadable-N`, so that nothing overwrites it. Returns that path.
Result<Path> set_aside(const Path& path);

/// The absolute path with every link followed, even to where there is nothing yet.
Path followed(const Path& path);
/// The same path, with its last two names in the case that they have on a disk which ignores case.
Path respelt(const Path& path);

/// After links are followed. A folder is within itself.
bool is_within(const Path& path, const Path& folder);
/// A device, a pipe or the like, which is written to and never replaced.
bool is_stream(const Path& path);

/// Refuses a `file` that leads, by a link, out of `folder`: one from a stranger could otherwise show any of ours.
Result<void> require_within(const Path& file, const Path& folder);

/// A number that changes whenever the file is saved.
std::uint64_t stamp_of(const Path& file);

/// The visible files of `folder` that end in `extension`, sorted. None if there is no such folder.
std::vector<Path> files_in(const Path& folder, std::string_view extension);

} // namespace kheper
