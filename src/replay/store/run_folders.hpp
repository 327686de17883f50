// Where each map's runs are kept. Two maps may have one name, so only the game's own are known by theirs.
#pragma once

#include "core/files.hpp"

#include <optional>

namespace kheper {

class RunFolders {
public:
    RunFolders(Path root, Path shipped_levels) : root_(std::move(root)), shipped_levels_(std::move(shipped_levels)) {}

    /// `NAME` for a level of the game, and for any other map `NAME@` and a hash of its path.
    [[nodiscard]] Path own(const Path& map) const;
    /// `NAME`, which every map of that name shared in the first release.
    [[nodiscard]] Path by_name(const Path& map) const { return root_ / map.stem(); }
    /// Its own first. Then those that may hold its runs from before: `by_name`, and that of any map of its name which
    /// has been moved or deleted.
    [[nodiscard]] std::vector<Path> all(const Path& map) const;

    /// Whether another map's runs may be in that one of `all`, where a run under other rules cannot be told apart.
    [[nodiscard]] bool is_doubtful(const Path& folder, const Path& map) const;

    /// Notes in its own folder which map that is for.
    [[nodiscard]] Result<void> label(const Path& map) const;
    /// The map that a stored run is of, if its folder notes one.
    [[nodiscard]] std::optional<Path> map_of(const Path& run) const;

private:
    Path root_;
    Path shipped_levels_;
};

} // namespace kheper
