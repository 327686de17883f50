#pragma once

#include "defs/fields.hpp"

#include <cstdint>

namespace kheper {

struct MaterialDef {
    static constexpr std::string_view folder = "materials";

    enum class Pattern : std::uint8_t { courses, slabs, strata, panels, glyphs, chevrons, ripples, pane, bars, plain };

    std::string name;
    double friction = 1;
    std::vector<std::string> stands_for;
    DefId<MaterialDef> on_floors;

    struct Look {
        Pattern pattern = Pattern::plain;
        double size = 0;
        Colour colour{};
        Colour accent{};
        double glow = 0;
        double gloss = 0;
        double opacity = 1;
    } look;
};

void declare(Fields& fields, MaterialDef& material);

} // namespace kheper
