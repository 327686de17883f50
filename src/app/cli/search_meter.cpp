#include "app/cli/search_meter.hpp"

#include "core/system.hpp"
#include "core/terminal.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {

SearchMeter::~SearchMeter() {
    if (shown_at_ > 0) {
        std::fputs("\r\033[K", stderr);
    }
}

bool SearchMeter::operator()(const SearchProgress& progress) {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    if (seconds > shown_at_ + 0.2 && is_terminal(stderr)) {
        shown_at_ = seconds;
        fmt::print(stderr, "\r{}: {:.0f} s, {:.1f} million ticks, {}\033[K", printable(level_), seconds,
                   static_cast<double>(progress.ticks_played) / 1e6,
                   progress.best ? "shortening " + clock_text(*progress.best) : "searching");
    }
    return seconds < most_seconds_ && progress.ticks_played < most_ticks_;
}

} // namespace kheper
