#pragma once

#include <span>
#include <string_view>

namespace kheper {

/// The files besides TOML that a kind of definition takes, such as recordings. One belongs to the definition of its
/// name in its own folder, or else is a definition by itself.
struct Companions {
    std::span<const std::string_view> extensions; ///< Where a folder has two for one name, the later counts.
    bool keeps_fields = false;                    ///< By itself, it extends the definition that it replaces.
    std::string_view replaced_by;                 ///< A key that, in a file that extends it, takes its place.
};

} // namespace kheper
