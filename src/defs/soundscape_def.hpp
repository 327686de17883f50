// The room, the music, and every sound that belongs to no body, weapon or prop.
#pragma once

#include "defs/bus_effects.hpp"
#include "defs/fields.hpp"

#include <array>
#include <cstdint>

namespace kheper {

enum class MenuSound : std::uint8_t { move, choose, back, adjust };

struct SoundscapeDef {
    static constexpr std::string_view folder = "soundscapes";

    /// A loop that follows the player's speed.
    struct Rush {
        DefId<SoundDef> sound;
        Curve gain;
        Curve pitch;
    };

    std::string name;
    DefId<MusicDef> music;
    DefId<MusicDef> title_music;
    DefId<MusicDef> results_music;
    double crossfade = 1;
    Reverb reverb;
    Compression compression;
    std::string tell_caption;
    std::vector<DefId<SoundDef>> events; ///< See `sound_of`.
    std::array<DefId<SoundDef>, 4> menu; ///< By MenuSound.

    struct Marks {
        DefId<SoundDef> hit;
        DefId<SoundDef> weak_point;
        DefId<SoundDef> kill;
        DefId<SoundDef> hurt;
        DefId<SoundDef> target;
        DefId<SoundDef> surging;
    } marks;

    Rush wind;
    Rush slide;
    Curve landing;

    /// For an event, by the name that traces give it. None for most that a definition answers.
    [[nodiscard]] DefId<SoundDef> sound_of(std::string_view event) const;
};

void declare(Fields& fields, SoundscapeDef& soundscape);

} // namespace kheper
