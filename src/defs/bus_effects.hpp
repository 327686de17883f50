// The effects that a whole mix goes through, whether it is a level's or a piece of music's.
#pragma once

#include "defs/fields.hpp"

namespace kheper {

struct Reverb {
    double level = -12;
    double decay = 1.5;
    double brightness = 0.6;
};

struct Compression {
    double threshold = -12;
    double ratio = 1;
    double attack = 0.01;
    double release = 0.15;
    double gain = 0;
};

void declare(Fields& fields, Reverb& reverb);
void declare(Fields& fields, Compression& compression);

} // namespace kheper
