#include "defs/force_def.hpp"

namespace kheper {

void declare(Fields& fields, ForceDef& force) {
    fields.number(
        "least", force.least, ranges::speed,
        "The least speed that a push must give to affect a body. A weaker push neither moves nor interrupts the body.");
    fields.number("most", force.most, {1, 10000, "units/s"},
                  "The most speed that one push can give, however light the target.");
    fields.number(
        "lift", force.lift, {0, 4, ""},
        "How much the push is tilted upward. 0 leaves its direction alone, and 1 tilts a level push by 45 degrees.");
    fields.number("most_rise", force.most_rise, ranges::speed,
                  "The most upward speed that one push can give. A low limit sends a prop at enemies, not over them.");
    fields.flag("never_down", force.never_down, "Whether any downward part of the push is removed.");
    fields.duration("duration", force.duration,
                    "How long the push acts on a body. A pushed prop ignores this and flies on until it lands.");
    fields.curve(
        "horizontal", force.horizontal, ranges::share,
        "How a push on a body fades horizontally. Each point is [share of `duration` gone, share of speed left].");
    fields.curve(
        "vertical", force.vertical, ranges::share,
        "How a push on a body fades vertically. Each point is [share of `duration` gone, share of speed left].");
}

} // namespace kheper
