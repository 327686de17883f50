#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kheper {

/// What Windows editors put at the start of a UTF-8 file. Readers of text take it for white space.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string lower_case(std::string_view text);

/// The stretches of `text` between any of `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");

/// The finite number that the whole of `text` spells, in any locale.
std::optional<double> parse_number(std::string_view text);

/// `text` in quotes for a message: cut short, and with its control characters spelt out.
std::string in_quotes(std::string_view text);

/// The one of `known` that `name` is a single slip of the finger from, if any.
std::optional<std::string_view> meant_by(std::string_view name, std::span<const std::string_view> known);

/// "unknown WHAT 'name'", with the nearest of the `known` names.
std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known);

/// The same, of a file that should be in `folder`.
std::string no_such_definition(std::string_view folder, std::string_view name, std::span<const std::string> known);

} // namespace kheper
