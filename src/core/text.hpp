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

/// Why a file that begins so cannot be read as text, if it cannot.
std::optional<std::string> encoding_fault(std::string_view text);

/// If it holds one, which no file of ours takes for a quote.
std::optional<std::string> curly_quote_fault(std::string_view text);

} // namespace kheper
