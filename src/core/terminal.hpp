// All that the game prints goes through here, since a title or a file's name may be a stranger's.
#pragma once

#include <fmt/core.h>

#include <string>

namespace kheper {

/// As UTF-8, with control characters spelt out as in `\x1b`.
std::string printable(std::string_view text);

/// Keeps its line ends, and no other control character.
void print_lines(std::string_view text, std::FILE* stream);

/// One line, to standard output.
template <class... Values>
void print_line(fmt::format_string<Values...> format, Values&&... values) {
    fmt::print("{}\n", printable(fmt::format(format, std::forward<Values>(values)...)));
}

/// One line, to standard error.
template <class... Values>
void print_note(fmt::format_string<Values...> format, Values&&... values) {
    fmt::print(stderr, "{}\n", printable(fmt::format(format, std::forward<Values>(values)...)));
}

} // namespace kheper
