// Small things that several panels draw.
#pragma once

#include "defs/fields.hpp"

#include <imgui.h>

namespace kheper {

inline ImVec2 im(const Vec2& point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Vec2 vec(const ImVec2& point) {
    return {point.x, point.y};
}
inline ImU32 im(const Colour& colour, double opacity = 1) {
    const glm::vec4 parts{colour, opacity};
    return ImGui::ColorConvertFloat4ToU32({parts.r, parts.g, parts.b, parts.a});
}

/// To be called before each frame. A number's box would drop the comma of "0,5", and read 5.
void accept_decimal_commas();

void text_line(std::string_view text);
void dim_line(std::string_view text);
/// For the item just drawn.
void tooltip(std::string_view text);

/// These are true when they have changed the value.
bool choice_box(const char* label, std::string& value, std::span<const std::string> choices);
/// A slider over a narrow range, and over a wide one a dial that goes by proportion. Either keeps within the range.
bool number_box(const char* label, double& value, Range range, bool is_whole = false);
bool count_box(const char* label, int& value, int least, int most, const char* format);

/// An area to draw in and to point at, with Y up.
class Plot {
public:
    /// It shows from `low` to `high`.
    Plot(const char* id, const Vec2& size, const Vec2& low, const Vec2& high);
    Plot(const Plot&) = delete;
    Plot& operator=(const Plot&) = delete;
    ~Plot() { ink.PopClipRect(); }

    [[nodiscard]] ImVec2 at(const Vec2& point) const;
    [[nodiscard]] Vec2 mouse() const;
    /// The one of `points` that the mouse is over, or -1.
    [[nodiscard]] int point_under_mouse(std::span<const Vec2> points) const;
    /// The one being dragged, or -1.
    [[nodiscard]] int dragged_point(std::span<const Vec2> points) const;
    void label(const Vec2& point, const std::string& text, ImU32 colour, const Vec2& anchor = {0.5, 0.5}) const;

    ImDrawList& ink;

private:
    Vec2 corner_;
    Vec2 size_;
    Vec2 low_;
    Vec2 high_;
};

/// Drag a point, double-click to add one, and right-click to remove one. True when it has changed them.
bool curve_box(std::vector<Vec2>& points, Range range);

} // namespace kheper
