// What each material's pattern looks like at one point.
#pragma once

#include "defs/material_def.hpp"
#include "render/typeface.hpp"

namespace kheper {

struct Grain {
    double shade = 1;  ///< Factor on the colour.
    double accent = 0; ///< From the main colour at 0 to the accent at 1.
    double height = 0; ///< In hundredths of a repeat.
};

class Patterns {
public:
    explicit Patterns(const Typeface& hieroglyphs);

    /// `at` runs from 0 to 1 across and down, and the pattern joins up with itself at the edges.
    [[nodiscard]] Grain grain(MaterialDef::Pattern pattern, const Vec2& at) const;

private:
    [[nodiscard]] Grain glyphs(const Vec2& at) const;

    std::vector<Typeface::Glyph> signs_;
};

} // namespace kheper
