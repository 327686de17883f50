#include "core/suggestions.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace kheper {
namespace {

/// How many letters must be added, dropped, changed or swapped with the next to turn `from` into `to`.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0); // NOLINT(modernize-use-ranges): GCC 12 has no ranges::iota
    std::vector<std::size_t> above = row;
    for (std::size_t i = 0; i < from.size(); ++i) {
        const std::vector<std::size_t> two_above = std::exchange(above, row);
        ++row[0];
        for (std::size_t j = 0; j < to.size(); ++j) {
            row[j + 1] = std::min({above[j] + (from[i] == to[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1});
            if (i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j]) {
                row[j + 1] = std::min(row[j + 1], two_above[j - 1] + 1);
            }
        }
    }
    return row.back();
}

/// As "shift" is of "left shift", "sens" of "sensitivity" and "fov" of "field_of_view".
bool is_short_for(std::string_view part, std::string_view whole) {
    const auto begins = [&](std::string_view word) { return word.starts_with(part); };
    const std::vector<std::string_view> words = split(whole, " _{");
    const bool is_initials =
        std::ranges::equal(part, words, {}, {}, [](std::string_view word) { return word.front(); });
    return part.size() > 2 && (is_initials || begins(whole) || std::ranges::any_of(words, begins));
}

} // namespace

std::optional<std::string_view> meant_by(std::string_view name, std::span<const std::string_view> known) {
    constexpr std::size_t shortest = 4; // Short words are all near each other.
    const std::string typed = lower_case(name);
    const auto meant = std::ranges::find_if(known, [&](std::string_view word) {
        // With a letter before or after, as in "mangle" or "target2", it is another game's word.
        return typed == word || (word.size() >= shortest && typed.size() <= word.size() + 1 && !typed.contains(word) &&
                                 edit_distance(typed, word) == 1);
    });
    return meant == known.end() || std::ranges::count(known, name) > 0 ? std::nullopt : std::optional(*meant);
}

std::optional<std::string> nearest_to(std::string_view name, std::span<const std::string> known) {
    constexpr std::size_t longest = 64;
    const std::string typed = lower_case(name.substr(0, longest));
    const std::size_t most_slips = typed.size() < 3 ? 0 : std::clamp<std::size_t>(typed.size() / 3, 1, 3);
    std::optional<std::string> nearest;
    std::pair<std::size_t, std::size_t> least{2 * longest, 0};
    for (const std::string& candidate : known) {
        const std::string whole = lower_case(candidate);
        const std::size_t slips = edit_distance(typed, whole);
        // A name typed in part ranks between one slip and two.
        const bool is_part = is_short_for(typed, whole);
        const std::pair gap{is_part ? std::min<std::size_t>(2 * slips, 3) : 2 * slips, slips};
        if ((is_part || slips <= most_slips) && gap < least) {
            nearest = candidate;
            least = gap;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view name, std::span<const std::string> known) {
    constexpr std::size_t most_listed = 60;
    if (const std::optional<std::string> nearest = nearest_to(name, known)) {
        return fmt::format("; the nearest is '{}'", *nearest);
    }
    const auto listed = known.first(std::min(known.size(), most_listed));
    const std::string rest =
        listed.size() < known.size() ? fmt::format(" and {} more", known.size() - listed.size()) : "";
    return known.empty() ? "" : fmt::format("; the choices are {}{}", fmt::join(listed, ", "), rest);
}

std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known) {
    return fmt::format("unknown {} {}{}", what, in_quotes(name), suggestion(name, known));
}

std::string no_such_definition(std::string_view folder, std::string_view name, std::span<const std::string> known) {
    return fmt::format("there is no {} in {}/{}", in_quotes(name), folder, suggestion(name, known));
}

} // namespace kheper
