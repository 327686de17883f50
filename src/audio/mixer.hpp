// All that makes sound. It knows recipes and music, and no rule of the game. It outlasts levels, and synthesises only
// what it has not heard before.
#pragma once

#include "audio/mix.hpp"
#include "audio/music/music_player.hpp"
#include "audio/voices.hpp"
#include "defs/defs.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

namespace kheper {

class Speakers;

/// Sliders, each from 0 to 1. The gain is the square, which the ear takes as more even.
struct Volumes {
    double master = 1;
    double effects = 1;
    double music = 1;
};

class Mixer {
public:
    /// Silent for as long as there is none.
    static Mixer on_device() { return Mixer(Output::speakers); }
    /// Time stands still in it but for `render`.
    static Mixer loopback() { return Mixer(Output::memory); }
    ~Mixer();

    void set_volumes(const Volumes& volumes);

    /// Takes up the soundscape's room. Returns a clip for each sound of `defs`, which is the mixer's to keep. Throws
    /// BadInput for a recording that cannot be played, as `score_of` does.
    std::vector<const SoundClip*> prepare(const Defs& defs, const SoundscapeDef& soundscape);
    /// The very same one for as long as the piece and its sounds are unchanged. Null for none. `clips` are of `defs`.
    std::shared_ptr<const Score> score_of(const Defs& defs, DefId<MusicDef> id,
                                          std::span<const SoundClip* const> clips);
    [[nodiscard]] MusicPlayer& music() { return music_; }
    [[nodiscard]] Voices& voices() { return voices_; }
    /// Once a frame, after the loops have been sustained.
    void update(const Vec3& ear, Aim aim, const Intensity& intensity, double seconds);

    /// Mixes a loopback's next left and right pairs, at `sample_rate`.
    void render(std::span<std::int16_t> pairs) const;

private:
    enum class Output : std::uint8_t { speakers, memory };

    explicit Mixer(Output output);

    std::shared_ptr<Mix> mix_;
    std::unique_ptr<Speakers> speakers_;                         ///< Null in a loopback.
    std::map<std::uint64_t, SoundClip> clips_;                   ///< By the hash of the recipe.
    std::map<std::uint64_t, std::weak_ptr<const Score>> scores_; ///< By the hash of the piece and its sounds.
    Voices voices_;
    MusicPlayer music_;
    double master_ = 1;
};

} // namespace kheper
