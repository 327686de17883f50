// Plays a written piece as it is heard, a block at a time. So a piece takes no time to load and little memory however
// long it is, and its rhythm owes nothing to the frame rate.
#pragma once

#include "audio/compressor.hpp"
#include "audio/music/echo.hpp"
#include "audio/music/musician.hpp"
#include "audio/music/performer.hpp"
#include "audio/stereo_filter.hpp"

#include <cstddef>
#include <memory>
#include <vector>

namespace kheper {

class Reverberator;

class Band final : public Performer {
public:
    /// `place` is in the piece's order.
    Band(std::shared_ptr<const Score> score, int place);
    ~Band() override;

    /// The greatest intensity of each bar chooses the parts of the next.
    StereoBlock play(const Intensity& intensity) override;
    [[nodiscard]] int place() const override { return place_; }

    /// One for each part.
    [[nodiscard]] const std::vector<Musician>& musicians() const { return musicians_; }

private:
    void enter(int place);
    void keep_time();
    [[nodiscard]] double ducking() const;

    std::shared_ptr<const Score> score_;
    std::vector<Musician> musicians_;
    std::size_t kick_; ///< Among the parts, or past them if there is none.
    Echo echo_;
    StereoFilter room_low_cut_;
    std::unique_ptr<Reverberator> room_;
    Compressor compressor_;

    int place_ = 0;
    MusicTime time_;
    bool has_begun_ = false;
    Intensity most_in_bar_;
    double kick_strength_ = 0;
    double since_kick_ = 0; ///< In the piece's `pump`s, up to 1.
};

} // namespace kheper
