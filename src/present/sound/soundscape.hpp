// Turns a session into sound: events become one-shots, lasting states become loops, and the fight steers the music.
// It owns nothing in the mixer, so one can be dropped at any time, and its loops fade by themselves.
#pragma once

#include "audio/mixer.hpp"
#include "replay/viewer.hpp"

namespace kheper {

class Soundscape {
public:
    /// Throws BadInput for a recording that cannot be played.
    Soundscape(const Viewer& viewer, Mixer& mixer);

    /// To be called after every tick.
    void follow();
    /// After a restart, a seek or a rewind: stops the one-shots, but for a menu's.
    void cut();
    /// To be called every frame. Unless `is_playing`, loops hush and the music calms.
    void listen(const Vec3& eye, Aim aim, double seconds, bool is_playing);
    /// In place of `listen`, while the level is only the backdrop of the title.
    void listen_at_title(const Vec3& eye, Aim aim, double seconds);
    void play_menu_sound(MenuSound sound);

private:
    void play(DefId<SoundDef> sound, const Emission& emission = {});
    void sustain(DefId<SoundDef> sound, std::uint64_t owner, const Emission& emission);
    /// The player's own sounds have no place, or they would swing from ear to ear with the mouse.
    [[nodiscard]] Emission from(const Body& body) const;

    void answer(const Event& event);
    void mark(const Event& event);
    void tread(const Body& body);

    void sustain_motion();
    void sustain_weapons(const Body& body);

    Viewer viewer_;
    Mixer& mixer_;
    const SoundscapeDef& def_;
    std::vector<const SoundClip*> clips_; ///< By a sound's index.
    std::shared_ptr<const Score> music_;
    std::shared_ptr<const Score> title_music_;
    std::shared_ptr<const Score> results_music_;
    BodyId marked_ = BodyId::none; ///< By the hack, as of the last tick.
};

} // namespace kheper
