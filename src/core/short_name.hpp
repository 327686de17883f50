#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kheper {

/// A name that fits in one number, so that a command can carry it and still be read with no definitions at hand.
struct ShortName {
    static constexpr std::size_t longest = 12;
    static constexpr std::string_view rule = "up to 12 small letters, figures or underscores";

    std::uint64_t code = 0;

    /// False unless `text` keeps the rule.
    static constexpr ShortName of(std::string_view text) {
        ShortName name;
        for (const char sign : text) {
            name.code = name.code * base + 1 + signs.find(sign);
        }
        return text.size() <= longest && text.find_first_not_of(signs) == std::string_view::npos ? name : ShortName{};
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (std::uint64_t left = code; left > 0; left /= base) {
            text.insert(text.begin(), signs[left % base - 1]);
        }
        return text;
    }

    explicit operator bool() const { return code != 0; }
    bool operator==(const ShortName&) const = default;

private:
    static constexpr std::string_view signs = "abcdefghijklmnopqrstuvwxyz0123456789_";
    static constexpr std::uint64_t base = signs.size() + 1;
};

} // namespace kheper
