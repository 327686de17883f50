#pragma once

#include "core/system.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace kheper {

/// Where a folder has both for one name, the later of these plays.
inline constexpr std::array<std::string_view, 2> audio_extensions{".wav", ".ogg"};

/// A recording that takes the place of a sound's layers or a piece's parts.
struct AudioFile {
    std::string path;        ///< Empty if there is none.
    std::uint64_t stamp = 0; ///< Changes whenever the file is saved.

    /// The file as it is now, or none for an empty path.
    static AudioFile at(const Path& file);

    [[nodiscard]] bool exists() const { return !path.empty(); }
};

} // namespace kheper
