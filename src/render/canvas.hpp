#pragma once

#include "core/vec.hpp"
#include "render/mesh.hpp"
#include "render/typeface.hpp"

#include <array>
#include <map>

namespace kheper {

/// sRGB and opacity.
using Ink = glm::dvec4;

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    double size = 28; ///< Of an em.
    Ink ink{1};
    Align align = Align::left;
    double tracking = 0; ///< Added between letters, in ems.
};

/// Flat shapes and text, gathered for the renderer to lay over a frame. The origin is at the top left, and the units
/// are such that at least 1440 × 1080 of them fit in the window.
class Canvas {
public:
    struct Point {
        glm::vec2 position{};
        glm::vec2 texel{}; ///< In the atlas; negative for a plain shape.
        glm::vec4 ink{};
    };

    static constexpr int atlas_side = 2048;

    explicit Canvas(Typeface face);

    void begin(glm::ivec2 pixels);
    /// Until `unframe`, all is drawn `scale` times as large, and kept from the far sides of a very wide window.
    void frame(double scale);
    void unframe();
    /// Of what is being drawn in, and of the window.
    [[nodiscard]] Vec2 size() const { return size_; }
    [[nodiscard]] Vec2 whole_size() const { return whole_size_; }
    /// From (0, 0) at the window's top left to (1, 1).
    [[nodiscard]] Vec2 place_of(const Vec2& share) const { return (share * whole_size_ - origin_) / scale_; }

    void gradient(const std::array<Vec2, 4>& corners, const std::array<Ink, 4>& inks);
    void quad(const std::array<Vec2, 4>& corners, const Ink& ink) { gradient(corners, {ink, ink, ink, ink}); }
    /// With its top pushed right by `slant`.
    void bar(const Vec2& corner, const Vec2& extent, const Ink& ink, double slant = 0);
    /// Shaded from left to right.
    void fade(const Vec2& corner, const Vec2& extent, const Ink& left, const Ink& right);
    void line(const Vec2& from, const Vec2& to, double width, const Ink& ink);
    /// Angles are in degrees, clockwise from the top.
    void arc(const Vec2& centre, double radius, double from, double to, double width, const Ink& ink);
    /// `at` is on the baseline. `utf8` may be any bytes.
    void text(const Vec2& at, std::string_view utf8, const TextStyle& style);
    [[nodiscard]] double width_of(std::string_view utf8, const TextStyle& style) const;

    [[nodiscard]] const Polygons<Point>& polygons() const { return polygons_; }
    [[nodiscard]] const std::vector<std::uint8_t>& atlas() const { return atlas_; }
    /// Grows whenever the atlas changes.
    [[nodiscard]] std::size_t glyph_count() const { return cells_.size(); }

private:
    struct Cell {
        Vec2 texel{};
        Vec2 size{};
        Vec2 corner{};
    };

    Cell cell_for(char32_t character);

    Typeface face_;
    Vec2 whole_size_{};
    Vec2 size_{};
    Vec2 origin_{};
    double scale_ = 1;
    Polygons<Point> polygons_;
    std::vector<std::uint8_t> atlas_;
    std::map<char32_t, Cell> cells_;
};

} // namespace kheper
