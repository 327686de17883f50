#include "defs/sound_def.hpp"

namespace kheper {
namespace {

constexpr std::size_t most_sound_layers = 16;
constexpr Range audible{20, 16000, "Hz"};
constexpr Range audible_or_none{0, 16000, "Hz"};
constexpr Range sound_time{0, 8, "s"};

void declare_tone(Fields& f, SoundLayer& layer) {
    f.choice("wave", layer.wave, "The waveform that the layer is made from.");
    f.number("level", layer.level, {-60, 0, "dB"}, "The layer's peak loudness, relative to the sound's other layers.");
    f.number("pitch", layer.pitch.from, audible, "The pitch that the layer starts at. A `noise` layer has no pitch.");
    f.number("pitch_to", layer.pitch.to, audible_or_none,
             "The pitch that the layer glides to. With 0 the pitch does not glide.");
    f.choice("filter", layer.filter,
             "The layer's filter: `low`, `band` and `high` pass what is below, near and above `cutoff`.");
    f.number("cutoff", layer.cutoff.from, audible, "The cutoff frequency that the layer's filter starts at.");
    f.number("cutoff_to", layer.cutoff.to, audible_or_none,
             "The cutoff frequency that the filter glides to. With 0 the cutoff does not glide.");
    f.number("resonance", layer.resonance, {0.3, 60, "Q"}, "How much the filter rings at its cutoff frequency.");
    f.number("glide", layer.glide, sound_time,
             "The time that the pitch and cutoff take to glide, fastest at first. With 0 they take the layer's whole "
             "length.");
    f.number("warble", layer.warble.rate, {0, 8000, "Hz"},
             "How fast the pitch wobbles: slow for vibrato, faster for a growl, and faster still for a metallic tone.");
    f.number("warble_depth", layer.warble.depth, ranges::share,
             "How far `warble` moves the pitch, as a share of the pitch. With 0 there is no warble.");
    f.number("flutter", layer.flutter.rate, {0, 1000, "Hz"}, "How fast the layer's loudness wobbles.");
    f.number("flutter_depth", layer.flutter.depth, ranges::share,
             "The share of the loudness that `flutter` takes away at each dip. With 0 there is no flutter.");
    f.number("drive", layer.drive, {0, 20, ""},
             "How much this layer alone is distorted, most where it is loudest. With 0 there is no distortion.");
    f.number("width", layer.width, ranges::share,
             "How much the layer differs between the ears. With 0 it is mono. A far sound is always mono.");
}

void declare_timing(Fields& f, SoundLayer& layer) {
    f.number("delay", layer.delay, sound_time, "The time from the start of the sound to the start of this layer.");
    f.number("attack", layer.envelope.attack, {0.0002, 8, "s"},
             "The time that the layer takes to swell to full loudness.");
    f.number("hold", layer.envelope.hold, sound_time, "The time that the layer stays at full loudness.");
    f.number("decay", layer.envelope.decay, {0.002, 8, "s"},
             "The time that the layer takes to die away. Half way through, it is 24 dB quieter.");
    f.group("repeat", "Plays the layer several times, for a rattle, an echo or an arpeggio.", [&] {
        f.count("times", layer.repeat.times, {1, 16, ""},
                "How many times the layer plays in all. With 1 it does not repeat.");
        f.number("every", layer.repeat.every, {0, 1, "s"},
                 "The time from the start of one repeat to the start of the next.");
        f.number("rise", layer.repeat.rise, {-12, 12, "semitones"},
                 "How much higher each repeat is than the one before. A negative value makes each lower.");
        f.number("fade", layer.repeat.fade, {-12, 24, "dB"},
                 "How much quieter each repeat is than the one before. A negative value makes each louder.");
    });
}

} // namespace

void declare(Fields& fields, SoundDef& sound) {
    fields.number("level", sound.level, {-60, -6, "dB"},
                  "The loudness of the sound's loudest tenth of a second, relative to full scale.");
    fields.number(
        "reach", sound.reach, {1, 16384, "units"},
        "The distance within which the sound is at full volume. At twice this distance it is at half volume.");
    fields.number("importance", sound.importance, {0.01, 1000, ""},
                  "The sound's priority when too many play at once. Quiet and unimportant sounds are dropped first.");
    fields.number("reverb", sound.reverb, ranges::share,
                  "The share of the sound that is sent to the room's reverb. With 0 the sound is dry.");
    fields.number("vary", sound.vary, {0, 6, "semitones"},
                  "The most that the pitch is shifted up or down at random each time the sound plays.");
    fields.number("gap", sound.gap, sound_time,
                  "The least time before the sound can start again, unless the new one would be louder.");
    fields.text("caption", sound.caption,
                "The words that captions show for the sound, if any. `{body}` stands for the title of its maker.");
    fields.number("drive", sound.drive, {0, 20, ""},
                  "How much the mixed layers are distorted, which adds weight. With 0 there is no distortion.");
    fields.number("loop", sound.loop, sound_time,
                  "The length of a looping sound, or 0 for a sound that plays once. A loop's layers do not glide, "
                  "swell or repeat. A recording with any length here loops whole.");
    fields.require(sound.loop == 0 || sound.loop >= 0.1, "loop", "must be 0, or at least 0.1");
    fields.list("layers", sound.layers, "The layers of tone and noise that are mixed to make the sound.",
                [&](SoundLayer& layer) {
                    declare_tone(fields, layer);
                    declare_timing(fields, layer);
                });
    fields.require((sound.file.exists() || !sound.layers.empty()) && sound.layers.size() <= most_sound_layers, "layers",
                   "needs from 1 to 16 layers");
}

} // namespace kheper
