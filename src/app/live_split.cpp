#include "app/live_split.hpp"

#include <fmt/core.h>

namespace kheper {

void LiveSplit::start() {
    // A new connection for each attempt finds a server that has been started, or restarted, since the last.
    link_ = std::make_unique<LocalLink>(port_);
    link_->send("reset\r\nstarttimer\r\npausegametime\r\n");
    is_timing_ = true;
    segments_done_ = 0;
}

void LiveSplit::set_time(Ticks clock) {
    link_->send(fmt::format("setgametime {:.3f}\r\n", to_seconds(clock)));
    time_sent_ = clock;
}

/// A checkpoint that is missed has its segment skipped, so that the others keep their places.
void LiveSplit::split_at(int segment, Ticks clock) {
    if (segment <= segments_done_) {
        return;
    }
    while (++segments_done_ < segment) {
        link_->send("skipsplit\r\n");
    }
    set_time(clock);
    link_->send("split\r\n");
}

void LiveSplit::follow(const Session& session) {
    const Attempt& attempt = session.attempt();
    const bool counts = attempt.clock > 0 && session.timeline().marks.empty();
    if (is_timing_ && !counts) {
        link_->send("reset\r\n");
    }
    if (!counts) {
        is_timing_ = false;
        time_sent_ = 0;
        return;
    }
    if (!is_timing_ && time_sent_ == 0) {
        start();
    }
    if (!is_timing_) {
        return;
    }
    for (const Split& split : attempt.splits) {
        split_at(split.checkpoint, split.clock);
    }
    if (attempt.outcome == Outcome::finished) {
        split_at(session.level().checkpoint_count + 1, attempt.clock);
        is_timing_ = false;
    } else if (link_->is_backed_up()) {
        link_->send("");
    } else if (time_sent_ == 0 || attempt.clock >= time_sent_ + ticks_per_second / 30) {
        set_time(attempt.clock);
    }
}

} // namespace kheper
