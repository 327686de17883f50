#include "core/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>

namespace kheper {

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, fault] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (fault != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest_quote = 48;
    std::string shown;
    for (std::string_view rest = text.substr(0, longest_quote); !rest.empty();) {
        const std::string_view sound = rest.substr(0, utf8::find_invalid(rest.begin(), rest.end()) - rest.begin());
        std::string_view::iterator after = sound.begin();
        const std::uint32_t letter = sound.empty() ? 0 : utf8::unchecked::next(after);
        // Odd spaces and marks, which cannot be told from plain ones, are spelt out. The letters of any script are not.
        const bool is_plain = (letter >= ' ' && letter <= '~') || (letter >= 0xc0 && letter < 0x2000) ||
                              (letter > 0x3000 && letter < 0xfe00);
        const std::size_t size = is_plain ? after - sound.begin() : 1;
        shown += is_plain ? std::string(rest.substr(0, size))
                          : fmt::format("\\x{:02x}", static_cast<unsigned char>(rest.front()));
        rest.remove_prefix(size);
    }
    return fmt::format("'{}{}'", shown, text.size() > longest_quote ? "..." : "");
}

std::optional<std::string> encoding_fault(std::string_view text) {
    const bool is_wide =
        text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.substr(0, 4).contains('\0');
    return is_wide ? std::optional(
                         "this is not plain text, or was saved as UTF-16 (\"Unicode\" in Notepad). Save it as UTF-8")
                   : std::nullopt;
}

std::optional<std::string> curly_quote_fault(std::string_view text) {
    for (const std::string_view curly : {"“", "”", "„", "‘", "’"}) {
        if (text.contains(curly)) {
            return fmt::format("{} is a curly quote, as word processors make: write a straight one, \"", curly);
        }
    }
    return std::nullopt;
}

} // namespace kheper
