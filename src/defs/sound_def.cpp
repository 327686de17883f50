#include "defs/sound_def.hpp"

namespace kheper {
namespace {

constexpr std::size_t most_sound_layers = 16;
constexpr Range audible{20, 16000, "Hz"};
constexpr Range audible_or_none{0, 16000, "Hz"};
constexpr Range sound_time{0, 8, "s"};

void declare_tone(Fields& f, SoundLayer& layer) {
    f.choice("wave", layer.wave, "What it is made from.");
    f.number("level", layer.level, {-60, 0, "dB"}, "Its peak, against those of the other layers.");
    f.number("pitch", layer.pitch.from, audible, "Where a tone starts.");
    f.number("pitch_to", layer.pitch.to, audible_or_none, "Where it glides to; 0 to stay.");
    f.choice("filter", layer.filter, "What passes: what is below, near or above the cutoff.");
    f.number("cutoff", layer.cutoff.from, audible, "Where the filter starts.");
    f.number("cutoff_to", layer.cutoff.to, audible_or_none, "Where it glides to; 0 to stay.");
    f.number("resonance", layer.resonance, {0.3, 60, "Q"}, "How much the filter rings at its cutoff.");
    f.number("glide", layer.glide, sound_time, "Time that both glides take, fastest at first; 0 for the whole layer.");
    f.number("warble", layer.warble.rate, {0, 8000, "Hz"},
             "How fast the pitch swings: slowly for vibrato, faster for a growl, and faster still for metal.");
    f.number("warble_depth", layer.warble.depth, ranges::share, "Share of the pitch that it swings by.");
    f.number("flutter", layer.flutter.rate, {0, 1000, "Hz"}, "How fast the loudness swings.");
    f.number("flutter_depth", layer.flutter.depth, ranges::share, "Share of the loudness that it takes away.");
}

void declare_timing(Fields& f, SoundLayer& layer) {
    f.number("delay", layer.delay, sound_time, "Silence before it.");
    f.number("attack", layer.envelope.attack, {0.0002, 8, "s"}, "Time to swell.");
    f.number("hold", layer.envelope.hold, sound_time, "Time at its loudest.");
    f.number("decay", layer.envelope.decay, {0.002, 8, "s"}, "Time to die away. It is 24 dB down by half way.");
    f.group("repeat", "Strikes it again, for a rattle, an echo or an arpeggio.", [&] {
        f.count("times", layer.repeat.times, {1, 16, ""}, "In all.");
        f.number("every", layer.repeat.every, {0, 1, "s"}, "Time from one to the next.");
        f.number("rise", layer.repeat.rise, {-12, 12, "semitones"}, "How much higher each is than the last.");
        f.number("fade", layer.repeat.fade, {-12, 24, "dB"}, "How much quieter each is than the last.");
    });
}

} // namespace

void declare(Fields& fields, SoundDef& sound) {
    fields.number("level", sound.level, {-60, -6, "dB"}, "Of its loudest tenth of a second, below full scale.");
    fields.number("reach", sound.reach, {1, 16384, "units"},
                  "It is at full strength within this distance, and at half of that twice as far off.");
    fields.number("importance", sound.importance, {0.01, 1000, ""},
                  "Factor on its claim to a voice when there are too few.");
    fields.number("reverb", sound.reverb, ranges::share, "Share of it that the room answers.");
    fields.number("vary", sound.vary, {0, 6, "semitones"}, "The most that its pitch strays each time.");
    fields.number("gap", sound.gap, sound_time, "It does not start again this soon, unless louder.");
    fields.number("drive", sound.drive, {0, 20, ""}, "How hard the layers are saturated together, for weight.");
    fields.number("loop", sound.loop, sound_time,
                  "The length of a loop, whose layers neither glide, swell nor repeat; 0 for a sound that ends.");
    fields.require(sound.loop == 0 || sound.loop >= 0.1, "loop", "must be 0, or at least 0.1");
    fields.list("layers", sound.layers, "What is added together.", [&](SoundLayer& layer) {
        declare_tone(fields, layer);
        declare_timing(fields, layer);
    });
    fields.require(!sound.layers.empty() && sound.layers.size() <= most_sound_layers, "layers",
                   "needs from 1 to 16 layers");
}

} // namespace kheper
