#pragma once

#include "defs/fields.hpp"
#include "render/canvas.hpp"
#include "ui/fight_view.hpp"

#include <array>
#include <string_view>

namespace kheper {

/// The style meter, with the feats that have lately filled it.
class StyleMeter {
public:
    /// To be called after every tick.
    void follow();
    /// `title` must outlive the meter. A feat that is already listed is counted on its line.
    void add_feat(std::string_view title, double points);
    void rise() { risen_ = rise_ticks; }

    /// `top` is how far down the right side of the screen it begins.
    void draw(Canvas& canvas, const StyleView& view, double top) const;

private:
    struct Line {
        std::string_view title;
        int count = 0;
        double points = 0;
        Ticks left = 0;
    };

    static constexpr Ticks rise_ticks = 36;

    std::array<Line, 16> lines_{}; ///< The latest first. Those that are not shown still keep their counts.
    Ticks risen_ = 0;
};

/// From dull for the lowest to bright for the highest.
Colour colour_of_rank(int rank, int rank_count);

} // namespace kheper
