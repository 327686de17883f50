#include "defs/bus_effects.hpp"

namespace kheper {

void declare(Fields& fields, Reverb& reverb) {
    fields.number("level", reverb.level, {-60, 0, "dB"}, "The loudness of the reverb.");
    fields.number("decay", reverb.decay, {0.1, 20, "s"}, "The time that the reverb takes to die away by 60 dB.");
    fields.number("brightness", reverb.brightness, {0.1, 1, ""},
                  "How long high frequencies last in the reverb, as a share of `decay`. Lower is duller.");
}

void declare(Fields& fields, Compression& compression) {
    fields.number("threshold", compression.threshold, {-60, 0, "dB"},
                  "The compressor turns down peaks that are louder than this.");
    fields.number("ratio", compression.ratio, {1, 20, ""},
                  "A peak comes out this many times nearer to the threshold. With 1 the compressor does nothing.");
    fields.number("attack", compression.attack, {0.002, 0.5, "s"},
                  "How fast the compressor turns down. A slower attack lets more of each hit through.");
    fields.number("release", compression.release, {0.02, 2, "s"}, "How fast the compressor turns back up.");
    fields.number("gain", compression.gain, {-24, 24, "dB"}, "How much louder all is made after the compressor.");
}

} // namespace kheper
