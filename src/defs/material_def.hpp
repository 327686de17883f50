#pragma once

#include "core/enum_names.hpp"
#include "defs/fields.hpp"

#include <array>
#include <cstdint>
#include <filesystem>

namespace kheper {

struct MaterialDef {
    static constexpr std::string_view folder = "materials";
    static constexpr auto picture_extensions = std::to_array<std::string_view>({".jpeg", ".jpg", ".png"});
    static constexpr std::string_view normals_suffix = "_normal";

    NESTED_NAMED_ENUM(Pattern, courses, slabs, strata, panels, glyphs, chevrons, ripples, pane, bars, circuit, plain)

    std::string name;
    double friction = 1;
    std::vector<std::string> stands_for;
    DefId<MaterialDef> on_floors;
    std::filesystem::path picture; ///< One of the same name, which takes the place of the pattern.
    std::filesystem::path normals; ///< The picture named NAME_normal.

    struct Look {
        Pattern pattern = Pattern::plain;
        double size = 128;
        Colour colour{0.6};
        Colour accent{};
        double glow = 0;
        double gloss = 0;
        double metal = 0;
        double opacity = 1;
    } look;
};

void declare(Fields& fields, MaterialDef& material);

} // namespace kheper
