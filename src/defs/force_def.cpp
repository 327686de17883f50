#include "defs/force_def.hpp"

namespace kheper {

void declare(Fields& fields, ForceDef& force) {
    fields.number("least", force.least, ranges::speed, "A gentler push than this leaves a body be, and its move too.");
    fields.number("most", force.most, {1, 10000, "units/s"}, "The most that one push gives, however light the target.");
    fields.number("lift", force.lift, {0, 4, ""}, "Tilts the push upward, by this much for each unit of it.");
    fields.number("most_rise", force.most_rise, ranges::speed,
                  "The most upward speed, so that a prop flies at foes and not over them.");
    fields.flag("never_down", force.never_down, "Whether a downward part is dropped.");
    fields.duration("duration", force.duration, "How long a body feels it. A prop flies on until it lands.");
    fields.curve("horizontal", force.horizontal, ranges::share, "Share of the level part left, by share of time gone.");
    fields.curve("vertical", force.vertical, ranges::share, "The same for the upright part. Gravity acts as well.");
}

} // namespace kheper
