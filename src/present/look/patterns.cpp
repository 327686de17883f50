#include "present/look/patterns.hpp"

#include "core/parallel.hpp"
#include "core/random.hpp"

namespace kheper {
namespace {

constexpr int signs_across = 4;
constexpr float sign_pixels = 92;

/// A fixed number from 0 to 1 for each cell.
double lot_of(int x, int y) {
    return Random{static_cast<std::uint64_t>(x) * 7919 + static_cast<std::uint64_t>(y) * 104729}.unit();
}

/// Smooth, from -0.5 to 0.5, with `cells` bumps across and down each repeat.
double noise(const Vec2& at, glm::ivec2 cells) {
    const Vec2 scaled = glm::fract(at) * Vec2{cells};
    const glm::ivec2 low{scaled};
    const glm::ivec2 high = (low + 1) % cells;
    const Vec2 blend = glm::smoothstep(0.0, 1.0, glm::fract(scaled));
    return glm::mix(glm::mix(lot_of(low.x, low.y), lot_of(high.x, low.y), blend.x),
                    glm::mix(lot_of(low.x, high.y), lot_of(high.x, high.y), blend.x), blend.y) -
           0.5;
}

double weathering(const Vec2& at) {
    return noise(at, {5, 5}) * 0.5 + noise(at, {19, 23}) * 0.3 + noise(at, {90, 110}) * 0.25;
}

/// 1 where `gap` is less than `width`, falling to 0 over about a texel.
double within(double gap, double width) {
    return 1 - glm::smoothstep(width - 0.0015, width + 0.0015, gap);
}

/// How far `at` is from the edge of its cell, in repeats.
double from_edge(const Vec2& at, const Vec2& cells) {
    const Vec2 gaps = (0.5 - glm::abs(glm::fract(at * cells) - 0.5)) / cells;
    return std::min(gaps.x, gaps.y);
}

/// Dressed blocks with worn edges, each row shifted by `bond` of a block.
Grain masonry(const Vec2& at, glm::ivec2 blocks, double bond) {
    const int row = static_cast<int>(at.y * blocks.y);
    const Vec2 shifted = glm::fract(at + Vec2{(row * bond + lot_of(row, 99) * bond * 0.4) / blocks.x, 0});
    const double block = lot_of(static_cast<int>(shifted.x * blocks.x), row);
    const double wear = weathering(at);
    const double chip = glm::smoothstep(0.1, 0.45, noise(at, {29, 31})) * 0.009;
    const double gap = from_edge(shifted, blocks) + wear * 0.003 - chip * 0.5;
    const double crack = block > 0.8 ? within(std::abs(glm::fract((at.x + at.y * (block * 9 - 8)) * 2 + block * 40) - 0.5 + wear * 0.07) / 2, 0.0004) : 0;
    const double pit = glm::smoothstep(0.36, 0.48, noise(at, {120, 130}) + wear * 0.2);
    // No block is set quite flush with its neighbours.
    const double proud = lot_of(row, static_cast<int>(shifted.x * blocks.x) + 50) * 0.2;
    return {.shade = 0.87 + block * 0.2 + wear * 0.16 + noise(at + block, {3, 70}) * 0.05 - pit * 0.1,
            .accent = std::max(within(gap, 0.0022), crack * 0.6),
            .height = glm::smoothstep(0.0, 0.008 + chip, gap) * (0.5 + proud) + wear * 0.14 - crack * 0.12 - pit * 0.05};
}

Grain strata(const Vec2& at) {
    const Vec2 bent = at + Vec2{0, noise(at, {4, 3}) * 0.05};
    const double bed = noise(bent, {2, 14}) + noise(bent, {5, 47}) * 0.45;
    const double wear = weathering(at);
    return {.shade = 0.95 + wear * 0.25, .accent = glm::smoothstep(-0.1, 0.6, bed), .height = -bed * 0.9 + wear * 0.5};
}

Grain panels(const Vec2& at) {
    const double gap = from_edge(at, {2, 2});
    const double inlay = within(std::abs(gap - 0.035), 0.003);
    return {.shade = 0.95 + weathering(at) * 0.25 - within(gap, 0.004) * 0.5,
            .accent = inlay,
            .height = glm::smoothstep(0.0, 0.012, gap) * 0.6 - inlay * 0.15};
}

Grain chevrons(const Vec2& at) {
    const double phase = glm::fract(at.x * 2 + std::abs(at.y - 0.5) * 1.6);
    const double stripe = within(std::abs(phase - 0.5) / 2, 0.06) * within(std::abs(at.y - 0.5), 0.34);
    const double accent = std::max(stripe, within(std::abs(std::abs(at.y - 0.5) - 0.44), 0.015));
    return {.shade = 1 + weathering(at) * 0.15, .accent = accent, .height = accent * 0.3};
}

Grain ripples(const Vec2& at) {
    const double swell = noise(at, {6, 6}) + noise(at, {13, 13}) * 0.5;
    return {.shade = 1 + swell * 0.3, .accent = 1 - glm::smoothstep(0.0, 0.09, std::abs(swell)), .height = swell * 1.2};
}

/// Tracks that run on from cell to cell, some of them aslant, and end in rings.
Grain circuit(const Vec2& at) {
    constexpr int cells = 16;
    const auto way_from = [](glm::ivec2 cell) {
        const glm::ivec2 wrapped = (cell + cells) % cells;
        // Neighbours along a diagonal bend together, so that tracks run side by side and never cross.
        const bool bends = lot_of((wrapped.x + wrapped.y) % cells, 7) < 0.3;
        return lot_of(wrapped.x, wrapped.y) < 0.27 ? glm::ivec2{} : glm::ivec2{1, bends ? 1 : 0};
    };
    const Vec2 point = at * double{cells};
    double from_track = infinity;
    double from_end = infinity;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 cell = glm::ivec2{point} + glm::ivec2{neighbour % 3 - 1, neighbour / 3 - 1};
        const Vec2 way = way_from(cell);
        const Vec2 line = point - Vec2{cell} - 0.5;
        if (way == Vec2{}) {
            from_end = std::min(from_end, length(line));
        } else {
            from_track =
                std::min(from_track, length(line - way * std::clamp(dot(line, way) / dot(way, way), 0.0, 1.0)));
        }
    }
    const double copper = std::max(within(from_track / cells, 0.005), within(from_end / cells, 0.015)) *
                          (1 - within(from_end / cells, 0.007));
    return {.shade = 0.95 + weathering(at) * 0.12, .accent = copper, .height = copper * 0.2};
}

Grain lattice(const Vec2& at, double cells, double width) {
    const double gap = from_edge(Vec2{at.x + at.y, at.x - at.y}, Vec2{cells});
    return {.accent = within(gap, width), .height = std::max(width - gap, 0.0) * 40};
}

} // namespace

Patterns::Patterns(const Typeface& hieroglyphs) {
    // Gardiner's L1 (the scarab, kheper), D21, S34, G17, D10, R11, N5, I10, G5, M17, S40, F35, E16, N35, H6 and V30.
    constexpr std::u32string_view signs =
        U"\U000131A3\U0001308B\U000132F9\U00013153\U00013080\U000132BD\U000131F3\U00013193"
        U"\U00013143\U000131CB\U00013300\U00013124\U000130E3\U00013216\U00013184\U0001339F";
    signs_.resize(signs.size());
    in_parallel(signs.size(), core_count(),
                [&](int index, int /*worker*/) { signs_[index] = hieroglyphs.glyph(signs[index], sign_pixels); });
}

Grain Patterns::glyphs(const Vec2& at) const {
    constexpr double cell_pixels = 132;
    const glm::ivec2 cell{at * double{signs_across}};
    const Typeface::Glyph& sign = signs_[cell.y * signs_across + cell.x];
    const double fit = std::max(1.0, sign.size.x / (cell_pixels - 4));
    const Vec2 pixel = (glm::fract(at * double{signs_across}) - 0.5) * cell_pixels * fit + Vec2{sign.size} / 2.0 - 0.5;
    const auto distance_at = [&](int x, int y) -> double {
        return x < 0 || y < 0 || x >= sign.size.x || y >= sign.size.y ? 0 : sign.distances[y * sign.size.x + x];
    };
    const glm::ivec2 low{glm::floor(pixel)};
    const Vec2 blend = glm::fract(pixel);
    const double inward =
        glm::mix(glm::mix(distance_at(low.x, low.y), distance_at(low.x + 1, low.y), blend.x),
                 glm::mix(distance_at(low.x, low.y + 1), distance_at(low.x + 1, low.y + 1), blend.x), blend.y);
    // The font's strokes are hairlines; cut in stone they need weight.
    const double stroke = glm::smoothstep(92.0, 112.0, inward);
    const double accent = std::max(stroke, within(from_edge({0.5, at.y}, {1, signs_across}), 0.006));
    return {.shade = 1 + weathering(at) * 0.14, .accent = accent, .height = -accent * 0.5};
}

Grain Patterns::grain(MaterialDef::Pattern pattern, const Vec2& at) const {
    switch (pattern) {
    case MaterialDef::Pattern::courses:
        return masonry(at, {3, 8}, 0.5);
    case MaterialDef::Pattern::slabs:
        return masonry(at, {4, 4}, 0);
    case MaterialDef::Pattern::strata:
        return strata(at);
    case MaterialDef::Pattern::panels:
        return panels(at);
    case MaterialDef::Pattern::glyphs:
        return glyphs(at);
    case MaterialDef::Pattern::chevrons:
        return chevrons(at);
    case MaterialDef::Pattern::ripples:
        return ripples(at);
    case MaterialDef::Pattern::pane:
        return lattice(at, 1, 0.008);
    case MaterialDef::Pattern::bars:
        return lattice(at, 3, 0.03);
    case MaterialDef::Pattern::circuit:
        return circuit(at);
    case MaterialDef::Pattern::plain:
        break;
    }
    const double wear = weathering(at);
    return {.shade = 1 + wear * 0.1, .accent = 1, .height = wear * 0.1};
}

} // namespace kheper
