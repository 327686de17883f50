#pragma once

#include "core/files.hpp"

namespace kheper {

/// The two places where one baked file may be. Either may be empty.
struct CacheFile {
    Path own; ///< Which is also where it is written.
    Path shipped;
};

/// Where what is baked for levels is found and kept. A file's name or keys say what it was baked from, so a stale one
/// is never used.
struct Cache {
    Path own;     ///< The player's. Empty to keep nothing.
    Path shipped; ///< It has a folder for each of the game's levels.

    [[nodiscard]] CacheFile file(const std::string& level, const std::string& name) const {
        return {own.empty() ? Path() : own / name, shipped.empty() ? Path() : shipped / level / name};
    }
};

} // namespace kheper
