#include "app/error_toasts.hpp"

#include "core/terminal.hpp"
#include "ui/prompt.hpp"

#include <fmt/core.h>

namespace kheper {

void ErrorToasts::report(const Error& problem) {
    constexpr double reading_time = 12;
    print_note("{}", problem.text());
    shown_ = problem.brief();
    seconds_left_ = reading_time;
}

void ErrorToasts::report_all(std::span<const Error> problems) {
    for (const Error& problem : problems) {
        report(problem);
    }
    if (problems.size() > 1) {
        shown_ += fmt::format(" (and {} more)", problems.size() - 1);
    }
}

void ErrorToasts::update(double seconds, const std::optional<Error>& fault) {
    seconds_left_ -= std::min(seconds, 0.1); // The wait for a level is not time to read in.
    if (const std::string text = fault ? fault->text() : ""; text != fault_told_) {
        fault_told_ = text;
        seconds_left_ = 0;
        if (fault) {
            report(*fault);
        }
    }
    seconds_left_ = fault ? std::max(seconds_left_, 1.0) : seconds_left_;
}

void ErrorToasts::draw(Canvas& canvas) const {
    if (seconds_left_ > 0) {
        draw_alert(canvas, shown_, std::min(seconds_left_, 1.0));
    }
}

} // namespace kheper
