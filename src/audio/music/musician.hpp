// Plays one part of a piece: comes in and drops out at bar lines, and hands each note to its instrument in time.
#pragma once

#include "audio/music/instrument.hpp"
#include "audio/music/score.hpp"
#include "audio/music/strip.hpp"

#include <cstddef>
#include <memory>
#include <span>

namespace kheper {

/// Where a band is in its piece.
struct MusicTime {
    const MusicSection* section = nullptr; ///< Null in a piece with no order.
    int bar = 0;                           ///< In the section.
    int block = 0;                         ///< In the bar.
};

class Musician {
public:
    /// `score` must outlive it.
    Musician(const Score& score, std::size_t part);

    /// `intensity` decides whether the part plays in this bar. It starts whole if `is_first`, and never swells.
    void begin_bar(const MusicTime& time, const Intensity& intensity, bool is_first);
    /// Strikes the notes that begin in this block. Returns how far in the part is, from 0 to 1, or 0 if none does.
    double strike_notes(const MusicTime& time);
    /// `ducking` is from 0, for none, to 1.
    void play(const MusicTime& time, double ducking, MusicBuses& buses);

    /// Its last block, without echo or reverb.
    [[nodiscard]] const StereoBlock& heard() const { return heard_; }

private:
    [[nodiscard]] std::span<const Note> notes_in(int bar) const;
    /// A time in bars, with the part's swing.
    [[nodiscard]] double swung(double bars) const;
    /// `late` is how many bars of it have gone by.
    void strike(const Note& note, const MusicTime& time, double late);
    void strike_held_notes(const MusicTime& time);
    void move_fader();

    const Score* score_;
    const MusicPart* part_;
    std::size_t index_;
    std::unique_ptr<Instrument> instrument_;
    Strip strip_;
    const MusicLine* line_ = nullptr;
    std::size_t next_note_ = 0; ///< In this bar.
    bool is_wanted_ = false;
    bool is_crowded_out_ = false; ///< By too much danger, so other parts are taking its place.
    double fader_ = 0;
    int silent_blocks_ = 0;
    StereoBlock heard_;
};

} // namespace kheper
