#include "ui/style.hpp"

#include <fmt/format.h>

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

std::string exact_clock_text(Ticks ticks) {
    return fmt::format("{}:{:06.3f}", ticks / (60 * ticks_per_second), to_seconds(ticks % (60 * ticks_per_second)));
}

std::string with_capital(std::string_view text) {
    return std::string(capitals(text.substr(0, 1))).append(text.substr(std::min<std::size_t>(text.size(), 1)));
}

TextStyle fitted(const Canvas& canvas, std::string_view text, TextStyle style, double width) {
    style.size *= std::min(1.0, width / (canvas.width_of(text, style) + 1e-9));
    return style;
}

std::string in_thousands(std::int64_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

Words capitals(std::string_view text) {
    Words upper("{}", text);
    std::ranges::transform(upper.letters_, upper.letters_.begin(),
                           [](char letter) { return std::toupper(letter, std::locale::classic()); });
    return upper;
}

} // namespace kheper
