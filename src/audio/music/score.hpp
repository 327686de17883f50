// A piece with all that it needs to be played. It points into no definitions, so it can outlast a level.
#pragma once

#include "audio/files/decoder.hpp"
#include "audio/sound_clip.hpp"
#include "defs/music_def.hpp"

#include <memory>
#include <vector>

namespace kheper {

struct Score {
    /// `sounds` has one for each part, which is empty for a synth. Reads the recording, and throws BadInput.
    Score(MusicDef piece, std::vector<SoundClip> sounds);

    /// A whole number, so that every bar begins with a block. That moves the tempo by less than a part in 500.
    [[nodiscard]] int blocks_in_bar() const;
    [[nodiscard]] double bar_seconds() const;
    /// Until it first goes back: the whole order, the longest part, or the recording.
    [[nodiscard]] double seconds() const;

    MusicDef music;
    std::vector<SoundClip> clips;
    std::shared_ptr<const EncodedAudio> recording; ///< Null unless it plays in place of the parts.
};

} // namespace kheper
