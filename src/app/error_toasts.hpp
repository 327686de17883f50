#pragma once

#include "core/error.hpp"
#include "render/canvas.hpp"

#include <optional>

namespace kheper {

/// Tells the player what has gone wrong with a file: in full in the terminal, and for a while on the screen.
class ErrorToasts {
public:
    void report(const Error& problem);
    /// The screen has room for one, and says how many more there are.
    void report_all(std::span<const Error> problems);
    /// To be called every frame, with the fault of any file that is broken now. That shows until it is mended.
    void update(double seconds, const std::optional<Error>& fault);
    /// Takes down what has been reported.
    void clear() { seconds_left_ = 0; }
    void draw(Canvas& canvas) const;

private:
    std::string shown_;
    double seconds_left_ = 0;
    std::string fault_told_;
};

} // namespace kheper
