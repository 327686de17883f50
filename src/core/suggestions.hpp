// What to say of a name that means nothing.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kheper {

/// The one of `known` that `name` is a single slip of the finger from, or differs from only in case.
std::optional<std::string_view> meant_by(std::string_view name, std::span<const std::string_view> known);

/// The one of `known` that `name` is a misspelling or a part of, if any is.
std::optional<std::string> nearest_to(std::string_view name, std::span<const std::string> known);

/// To follow a message: "; the nearest is…" if one is near, and otherwise those that are valid.
std::string suggestion(std::string_view name, std::span<const std::string> known);

/// "unknown WHAT 'name'", with a suggestion.
std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known);

/// The same, of a file that should be in `folder`.
std::string no_such_definition(std::string_view folder, std::string_view name, std::span<const std::string> known);

} // namespace kheper
