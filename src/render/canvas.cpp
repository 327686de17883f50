#include "render/canvas.hpp"

#include "core/angles.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

namespace kheper {
namespace {

constexpr int cell_side = 80;
constexpr int cells_across = Canvas::atlas_side / cell_side;
constexpr float atlas_em = 56;

/// A line of ordinary length needs no heap.
fmt::basic_memory_buffer<char32_t, 256> characters_of(std::string_view bytes) {
    fmt::memory_buffer valid;
    utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(valid), '?');
    fmt::basic_memory_buffer<char32_t, 256> characters;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
    return characters;
}

} // namespace

Canvas::Canvas(Typeface face) : face_(std::move(face)), atlas_(std::size_t{atlas_side} * atlas_side) {}

void Canvas::begin(glm::ivec2 pixels) {
    whole_size_ = Vec2{pixels} * std::max(1440.0 / pixels.x, 1080.0 / pixels.y);
    unframe();
    polygons_.clear();
}

void Canvas::frame(double scale) {
    constexpr double widest = 2; // Times the height.
    const Vec2 extent{std::min(whole_size_.x, widest * whole_size_.y), whole_size_.y};
    origin_ = (whole_size_ - extent) / 2.0;
    scale_ = scale;
    size_ = extent / scale;
}

void Canvas::unframe() {
    origin_ = {};
    scale_ = 1;
    size_ = whole_size_;
}

void Canvas::gradient(const std::array<Vec2, 4>& corners, const std::array<Ink, 4>& inks) {
    std::array<Point, 4> points;
    for (std::size_t corner = 0; corner < points.size(); ++corner) {
        points[corner] = {origin_ + corners[corner] * scale_, {-1, -1}, inks[corner]};
    }
    if (std::ranges::any_of(inks, [](const Ink& ink) { return ink.a > 0; })) {
        polygons_.add(points);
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
        std::array<Point, 4> points;
        std::ranges::transform(corners, points.begin(), [&](const Vec2& corner) {
            return Point{origin_ + (pen + (cell.corner + corner) * scale) * scale_,
                         (cell.texel + corner) / double{atlas_side}, style.ink};
        });
        if (style.ink.a > 0) {
            polygons_.add(points);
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
