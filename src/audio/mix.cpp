#include "audio/mix.hpp"

#include "audio/block.hpp"
#include "audio/reverberator.hpp"
#include "audio/source.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kheper {

Mix::Mix() : room_(std::make_unique<Reverberator>()) {}

Mix::~Mix() = default;

Channel& Mix::start(std::shared_ptr<const Samples> samples, Playback playback, std::shared_ptr<const Samples> side) {
    channels_.push_back({std::make_shared<Source>(std::move(samples), std::move(side), playback)});
    return channels_.back();
}

void Mix::stop(const Channel& channel) {
    stopped_.push_back({channel});
    stopped_.back().channel.staging.gain = 0;
    channels_.remove_if([&](const Channel& each) { return &each == &channel; });
}

void Mix::publish() {
    // A channel that has never sounded goes at the second call, so these do not pile up while there is no device.
    std::erase_if(stopped_, [done = blocks_done_.load()](const Stopped& stopped) {
        return stopped.blocks_unaware && done >= *stopped.blocks_unaware && !stopped.channel.source->is_sounding();
    });
    Snapshot& snapshot = snapshots_.draft();
    snapshot.reverb = reverb_;
    snapshot.compression = compression_;
    // So that the mix is squeezed alike at any volume.
    snapshot.compression.threshold += decibels_of(std::max(ears_.gain, 1e-6));
    snapshot.music = music_;
    snapshot.master = ears_.gain;
    snapshot.entries.clear();
    const auto add = [&](const Channel& channel) {
        snapshot.entries.push_back({channel.source, levels_of(channel.staging, ears_)});
    };
    std::ranges::for_each(channels_, add);
    std::ranges::for_each(stopped_, add, &Stopped::channel);
    snapshots_.publish();
    for (const std::uint64_t begun = blocks_begun_; Stopped & stopped : stopped_) {
        stopped.blocks_unaware = stopped.blocks_unaware.value_or(begun);
    }
}

void Mix::render(std::span<float> pairs) {
    while (!pairs.empty()) {
        const std::span next = take(pairs.size());
        std::ranges::copy(next, pairs.begin());
        pairs = pairs.subspan(next.size());
    }
}

void Mix::render(std::span<std::int16_t> pairs) {
    while (!pairs.empty()) {
        const std::span next = take(pairs.size());
        std::ranges::transform(next, pairs.begin(), to_16_bits);
        pairs = pairs.subspan(next.size());
    }
}

std::span<const float> Mix::take(std::size_t most) {
    if (untaken_.empty()) {
        ++blocks_begun_;
        const Snapshot& snapshot = snapshots_.latest();
        Buses buses;
        for (const auto& [source, levels] : snapshot.entries) {
            source->mix(levels, buses);
        }
        ++blocks_done_;
        room_->answer(snapshot.reverb, buses);
        snapshot.music.mix(snapshot.master, buses);
        compressor_.run(buses, snapshot.compression);
        block_ = limiter_.pass(buses.left, buses.right);
        untaken_ = block_;
    }
    const std::span taken = untaken_.first(std::min(most, untaken_.size()));
    untaken_ = untaken_.subspan(taken.size());
    return taken;
}

} // namespace kheper
