#include "render/canvas.hpp"

#include "core/angles.hpp"

#include <utf8cpp/utf8.h>

namespace kheper {
namespace {

constexpr int cell_side = 80;
constexpr int cells_across = Canvas::atlas_side / cell_side;
constexpr float atlas_em = 56;
constexpr std::array quad_order{0, 1, 2, 0, 2, 3};

std::u32string characters_of(std::string_view bytes) {
    return utf8::utf8to32(utf8::replace_invalid(bytes, '?'));
}

} // namespace

Canvas::Canvas(Typeface face) : face_(std::move(face)), atlas_(std::size_t{atlas_side} * atlas_side) {}

void Canvas::begin(glm::ivec2 pixels) {
    size_ = Vec2{pixels} * std::max(1440.0 / pixels.x, 1080.0 / pixels.y);
    triangles_.clear();
}

void Canvas::gradient(const std::array<Vec2, 4>& corners, const std::array<Ink, 4>& inks) {
    for (const int corner : quad_order) {
        triangles_.push_back({corners[corner], {-1, -1}, inks[corner]});
    }
}

void Canvas::bar(const Vec2& corner, const Vec2& extent, const Ink& ink, double slant) {
    quad({corner + Vec2{slant, 0}, corner + Vec2{extent.x + slant, 0}, corner + extent, corner + Vec2{0, extent.y}},
         ink);
}

void Canvas::fade(const Vec2& corner, const Vec2& extent, const Ink& left, const Ink& right) {
    gradient({corner, corner + Vec2{extent.x, 0}, corner + extent, corner + Vec2{0, extent.y}},
             {left, right, right, left});
}

void Canvas::line(const Vec2& from, const Vec2& to, double width, const Ink& ink) {
    const Vec2 side = Vec2{right_of(direction({to - from, 0}))} * (width / 2);
    quad({from - side, from + side, to + side, to - side}, ink);
}

void Canvas::arc(const Vec2& centre, double radius, double from, double to, double width, const Ink& ink) {
    const int pieces = 1 + static_cast<int>(std::abs(to - from) / 8);
    const auto spoke = [&](int piece) { return Vec2{heading_of(from + (to - from) * piece / pieces - 90)}; };
    const double inner = radius - width / 2;
    const double outer = radius + width / 2;
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 a = spoke(piece);
        const Vec2 b = spoke(piece + 1);
        quad({centre + a * inner, centre + a * outer, centre + b * outer, centre + b * inner}, ink);
    }
}

void Canvas::text(const Vec2& at, std::string_view utf8, const TextStyle& style) {
    const double scale = style.size / atlas_em;
    Vec2 pen = at - Vec2{width_of(utf8, style) * static_cast<int>(style.align) / 2, 0};
    for (const char32_t character : characters_of(utf8)) {
        const Cell cell = cell_for(character);
        const std::array<Vec2, 4> corners{Vec2{}, {cell.size.x, 0}, cell.size, {0, cell.size.y}};
        for (const int corner : quad_order) {
            triangles_.push_back({pen + (cell.corner + corners[corner]) * scale,
                                  (cell.texel + corners[corner]) / double{atlas_side}, style.ink});
        }
        pen.x += (face_.advance(character) + style.tracking) * style.size;
    }
}

double Canvas::width_of(std::string_view utf8, const TextStyle& style) const {
    double ems = -style.tracking;
    for (const char32_t character : characters_of(utf8)) {
        ems += face_.advance(character) + style.tracking;
    }
    return std::max(ems, 0.0) * style.size;
}

Canvas::Cell Canvas::cell_for(char32_t character) {
    if (const auto known = cells_.find(character); known != cells_.end()) {
        return known->second;
    }
    const int index = static_cast<int>(cells_.size());
    if (index == cells_across * cells_across) {
        return {};
    }
    const Typeface::Glyph glyph = face_.glyph(character, atlas_em);
    const glm::ivec2 texel = glm::ivec2{index % cells_across, index / cells_across} * cell_side;
    const glm::ivec2 size = glm::min(glyph.size, cell_side - 1);
    for (std::ptrdiff_t y = 0; y < size.y; ++y) {
        std::copy_n(glyph.distances.begin() + y * glyph.size.x, size.x,
                    atlas_.begin() + (texel.y + y) * atlas_side + texel.x);
    }
    return cells_[character] = {texel, size, glyph.corner};
}

} // namespace kheper
