#include "audio/music/music_player.hpp"

#include "audio/music/band.hpp"
#include "audio/music/tape.hpp"
#include "core/hash.hpp"

#include <cstddef>
#include <utility>
#include <vector>

namespace kheper {
namespace {

/// With no device, none ever finishes its fade.
constexpr std::size_t most_leaving_pieces = 3;

std::uint64_t piece_key(const Score& score) {
    return hash_of_all(score.music.name, score.music.file);
}

std::unique_ptr<Performer> performer_of(const std::shared_ptr<const Score>& score, int place) {
    if (score->recording) {
        return std::make_unique<Tape>(*score, place);
    }
    return std::make_unique<Band>(score, place);
}

} // namespace

void MusicPlayer::play(const std::shared_ptr<const Score>& score, double crossfade) {
    std::erase_if(cue_.leaving, [](const std::shared_ptr<Performance>& each) { return each->has_faded_out(); });
    if (score == score_) {
        return;
    }
    if (score_) {
        places_[piece_key(*score_)] = score_->music.resumes ? cue_.playing->place() : 0;
        if (cue_.leaving.size() == most_leaving_pieces) {
            cue_.leaving.erase(cue_.leaving.begin());
        }
        cue_.leaving.push_back(std::move(cue_.playing));
    }
    score_ = score;
    cue_.crossfade = crossfade;
    cue_.playing = nullptr;
    if (score) {
        const int place = places_[piece_key(*score)];
        cue_.playing = std::make_shared<Performance>(performer_of(score, place), !cue_.leaving.empty() || place > 0);
    }
}

} // namespace kheper
