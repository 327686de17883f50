#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>

namespace kheper {
namespace {

constexpr std::size_t longest_quote = 48;

/// How many letters must be added, dropped or changed to turn `from` into `to`.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0); // NOLINT(modernize-use-ranges): GCC 12 has no ranges::iota
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

std::string nearest_among(std::string_view name, std::span<const std::string> known) {
    if (known.empty()) {
        return "";
    }
    const std::string typed = lower_case(name.substr(0, longest_quote));
    const auto gap = [&](const std::string& candidate) {
        const std::string whole = lower_case(candidate);
        const std::size_t slips = edit_distance(typed, whole);
        // A name typed in part, such as "Shift", is nearer the whole than a short name with two other letters.
        const bool is_part = typed.size() > 2 && whole.contains(typed);
        return std::pair(is_part ? std::min<std::size_t>(2 * slips, 3) : 2 * slips, slips);
    };
    return fmt::format("; the nearest is '{}'", *std::ranges::min_element(known, {}, gap));
}

} // namespace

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
    const auto [end, fault] = std::from_chars(text.begin(), text.end(), value);
    if (fault != std::errc{} || end != text.end() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string in_quotes(std::string_view text) {
    std::string shown;
    for (const char letter : text.substr(0, longest_quote)) {
        const auto byte = static_cast<unsigned char>(letter);
        shown += byte < ' ' || byte > '~' ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
    }
    return fmt::format("'{}{}'", shown, text.size() > longest_quote ? "..." : "");
}

std::optional<std::string_view> meant_by(std::string_view name, std::span<const std::string_view> known) {
    constexpr std::size_t shortest = 4; // Short words are all near each other.
    const auto meant = std::ranges::find_if(known, [&](std::string_view word) {
        const std::size_t slips = name.size() <= word.size() + 1 ? edit_distance(name, word) : 3;
        // With a letter before or after, as in "mangle" or "target2", it is another game's word.
        return word.size() >= shortest && !name.contains(word) &&
               (slips == 1 || (slips == 2 && std::ranges::is_permutation(name, word)));
    });
    return meant == known.end() || std::ranges::count(known, name) > 0 ? std::nullopt : std::optional(*meant);
}

std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known) {
    return fmt::format("unknown {} {}{}", what, in_quotes(name), nearest_among(name, known));
}

std::string no_such_definition(std::string_view folder, std::string_view name, std::span<const std::string> known) {
    return fmt::format("there is no {} in {}/{}", in_quotes(name), folder, nearest_among(name, known));
}

} // namespace kheper
