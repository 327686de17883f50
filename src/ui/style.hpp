// The colours and figures that the HUD and menus share.
#pragma once

#include "core/ticks.hpp"
#include "defs/palette.hpp"
#include "render/canvas.hpp"

#include <fmt/format.h>

namespace kheper {

inline Ink ink_of(const Colour& colour, double opacity = 1) {
    return {colour, opacity};
}

/// As in 1:07.25. Hundredths round down, so a clock never shows a time not yet reached.
std::string clock_text(Ticks ticks);

/// As in +0.50 or −1.25: the difference of the two times as they are shown.
std::string difference_text(Ticks time, Ticks against);

/// As in 1:07.258, which tells any two times apart.
std::string exact_clock_text(Ticks ticks);

/// As in 12,345.
std::string in_thousands(std::int64_t number);

/// Text for one frame. Unless it is very long, it needs no heap.
class Words {
public:
    template <class... Parts>
    explicit Words(fmt::format_string<Parts...> format, Parts&&... parts) {
        fmt::format_to(std::back_inserter(letters_), format, std::forward<Parts>(parts)...);
    }

    operator std::string_view() const { return {letters_.data(), letters_.size()}; } // NOLINT(*-explicit-*): it is text
    friend Words capitals(std::string_view text);

private:
    fmt::basic_memory_buffer<char, 96> letters_;
};

Words capitals(std::string_view text);
std::string with_capital(std::string_view text);

/// Made smaller, if `text` would be wider than `width`.
TextStyle fitted(const Canvas& canvas, std::string_view text, TextStyle style, double width);

} // namespace kheper
