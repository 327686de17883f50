#include "ui/style.hpp"

#include <fmt/core.h>

#include <locale>

namespace kheper {

std::string clock_text(Ticks ticks) {
    const int hundredths = ticks * 100 / ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string difference_text(Ticks time, Ticks against) {
    const int hundredths = std::abs(time * 100 / ticks_per_second - against * 100 / ticks_per_second);
    return fmt::format("{}{}.{:02}", time < against ? "−" : "+", hundredths / 100, hundredths % 100);
}

std::string capitals(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(),
                           [](char letter) { return std::toupper(letter, std::locale::classic()); });
    return upper;
}

} // namespace kheper
