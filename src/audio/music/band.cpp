#include "audio/music/band.hpp"

#include "audio/reverberator.hpp"

#include <algorithm>
#include <utility>

namespace kheper {
namespace {

/// Bass in a reverb is only mud.
constexpr double lowest_in_music_room = 200; // Hz

} // namespace

Band::Band(std::shared_ptr<const Score> score, int place)
    : score_(std::move(score)),
      kick_(std::ranges::find(score_->music.part_names, score_->music.kick) - score_->music.part_names.begin()),
      echo_(to_samples(score_->bar_seconds() * score_->music.echo.beats / score_->music.beats)),
      room_(std::make_unique<Reverberator>()) {
    for (std::size_t part = 0; part < score_->music.parts.size(); ++part) {
        musicians_.emplace_back(*score_, part);
    }
    enter(place < std::ssize(score_->music.order) ? place : 0);
}

Band::~Band() = default;

StereoBlock Band::play(const Intensity& intensity) {
    const MusicDef& music = score_->music;
    most_in_bar_ = {std::max(most_in_bar_.danger, intensity.danger), std::max(most_in_bar_.rank, intensity.rank)};
    if (time_.block == 0) {
        for (Musician& musician : musicians_) {
            musician.begin_bar(time_, most_in_bar_, !has_begun_);
        }
        has_begun_ = true;
        most_in_bar_ = {};
    }
    for (std::size_t part = 0; part < musicians_.size(); ++part) {
        if (const double strength = musicians_[part].strike_notes(time_); part == kick_ && strength > 0) {
            kick_strength_ = strength;
            since_kick_ = 0;
        }
    }
    MusicBuses buses;
    for (Musician& musician : musicians_) {
        musician.play(time_, ducking(), buses);
    }
    keep_time();

    echo_.answer(buses.echo, music.echo, buses);
    StereoBlock sent{buses.room};
    room_low_cut_.run(sent, StereoFilter::Pass::high, lowest_in_music_room);
    buses.room = sent.left;
    room_->answer(music.reverb, buses);
    StereoBlock block{buses.left, buses.right};
    compressor_.run(block, music.compression);
    const auto gain = static_cast<float>(gain_of_decibels(music.level));
    scale_ramped(block, gain, gain);
    return block;
}

void Band::enter(int place) {
    const MusicDef& music = score_->music;
    place_ = place;
    time_ = {music.order.empty() ? nullptr : music.section_named(music.order[place])};
}

void Band::keep_time() {
    const MusicDef& music = score_->music;
    since_kick_ = std::min(since_kick_ + music.beats / music.pump / score_->blocks_in_bar(), 1.0);
    if (++time_.block < score_->blocks_in_bar()) {
        return;
    }
    time_.block = 0;
    ++time_.bar;
    if (time_.section != nullptr && time_.bar == time_.section->bars) {
        enter(place_ + 1 < std::ssize(music.order) ? place_ + 1 : music.intro);
    }
}

double Band::ducking() const {
    // It takes a few blocks to dip, since one would click.
    constexpr double dipping = 0.03;
    const double left = 1 - since_kick_;
    return kick_strength_ * std::min((since_kick_ + dipping / 3) / dipping, 1.0) * left * left;
}

} // namespace kheper
