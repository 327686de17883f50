#include "defs/material_def.hpp"

namespace kheper {

void declare(Fields& fields, MaterialDef& material) {
    fields.number(
        "friction", material.friction, {0, 10, ""},
        "The surface's grip, which multiplies acceleration and braking on it. 1 is normal, and less is slippery.");
    fields.words("stands_for", material.stands_for,
                 "This material replaces an unknown texture if a word in the texture's name starts with one of these.");
    fields.link("on_floors", material.on_floors, Need::optional,
                "The material that floors get instead when this material replaces an unknown texture. With none, "
                "floors get this material too.");
    fields.group("look", "How the material is drawn.", [&] {
        MaterialDef::Look& look = material.look;
        fields.choice("pattern", look.pattern,
                      "The pattern of the generated texture. A picture with the material's name takes its place.");
        fields.number(
            "size", look.size, {1, 4096, "units"},
            "The width of one repeat of the texture. A pattern is square, and a picture keeps its proportions.");
        fields.colour("colour", look.colour, "The main colour of the pattern.");
        fields.colour("accent", look.accent,
                      "The colour of the pattern's joints, signs and trim. The `plain` pattern is all accent.");
        look.accent =
            look.pattern == MaterialDef::Pattern::plain && look.accent == Colour{} ? look.colour : look.accent;
        fields.number("glow", look.glow, {0, 8, ""}, "How brightly the accent colour glows. With 0 there is no glow.");
        fields.number("gloss", look.gloss, ranges::share, "How smooth the surface is, from matt to a mirror.");
        fields.number("metal", look.metal, ranges::share,
                      "1 if the accent is metal, which shows only what it reflects, in its own colour.");
        fields.number("opacity", look.opacity, ranges::share,
                      "How opaque the material is. Below 1 it is see-through, except for the accent.");
    });
}

} // namespace kheper
