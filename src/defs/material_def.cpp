#include "defs/material_def.hpp"

namespace kheper {

void declare(Fields& fields, MaterialDef& material) {
    fields.number("friction", material.friction, {0, 10, ""}, "Factor on grip underfoot.");
    fields.words("stands_for", material.stands_for,
                 "Takes the place of an unknown texture whose name has a word that starts with one of these.");
    fields.link("on_floors", material.on_floors, Need::optional, "What stands in instead where the face looks up.");
    fields.group("look", "The generated texture.", [&] {
        MaterialDef::Look& look = material.look;
        fields.choice("pattern", look.pattern, "What is drawn.");
        fields.number("size", look.size, {1, 4096, "units"}, "Width and height of one repeat.");
        fields.colour("colour", look.colour, "The main colour.");
        fields.colour("accent", look.accent, "The colour of joints, signs and trim. A plain material is all of it.");
        look.accent =
            look.pattern == MaterialDef::Pattern::plain && look.accent == Colour{} ? look.colour : look.accent;
        fields.number("glow", look.glow, {0, 8, ""}, "How brightly the accent shines.");
        fields.number("gloss", look.gloss, ranges::share, "How much it mirrors the sun and sky.");
        fields.number("opacity", look.opacity, ranges::share, "Below 1, all but the accent is seen through.");
    });
}

} // namespace kheper
