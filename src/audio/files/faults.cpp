#include "audio/files/faults.hpp"

#include "audio/files/recorded_sound.hpp"
#include "audio/music/score.hpp"

#include <algorithm>

namespace kheper {

std::vector<Error> faults_in_recordings(const Defs& defs) {
    std::vector<Error> faults;
    const auto attempt = [&](const AudioFile& file, const auto& read) {
        // All that extend a faulty one share its fault.
        if (const Result<void> result = file.exists() ? catching(read) : Result<void>();
            !result && std::ranges::count(faults, result.error().text(), &Error::text) == 0) {
            faults.push_back(result.error());
        }
    };
    for (const SoundDef& sound : defs.table<SoundDef>().defs) {
        attempt(sound.file, [&] { read_recorded_sound(sound); });
    }
    for (const MusicDef& music : defs.table<MusicDef>().defs) {
        attempt(music.file, [&] { const Score score(music, {}); });
    }
    return faults;
}

} // namespace kheper
