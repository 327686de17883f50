// The tells in words, each with an arrow to where it came from. A line never moves, so that it can be read at a glance.
#pragma once

#include "present/sound/caption.hpp"
#include "render/canvas.hpp"

#include <array>
#include <string>
#include <vector>

namespace kheper {

/// As in "behind left" or "ahead, above". `line` is from the eye to the sound, and `yaw` is the way that the eye faces.
std::string direction_words(const Vec3& line, double yaw);

class Captions {
public:
    /// To be called after every tick.
    void follow(const Viewer& viewer);
    void draw(Canvas& canvas, const Vec3& eye, double yaw) const;

    /// Those that are showing.
    [[nodiscard]] std::vector<Caption> showing() const;

private:
    struct Line {
        Caption caption;
        Ticks left = 0; ///< Zero while it is free.
    };

    void add(const Caption& caption, const Vec3& ear);

    std::array<Line, 4> lines_;
};

} // namespace kheper
