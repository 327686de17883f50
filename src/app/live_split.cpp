#include "app/live_split.hpp"

#include <fmt/core.h>

namespace kheper {

void LiveSplit::start() {
    // A new connection for each attempt finds a server that has been started, or restarted, since the last.
    link_.emplace(port_);
    link_->send("reset\r\nstarttimer\r\npausegametime\r\n");
    is_timing_ = true;
    splits_sent_ = 0;
}

void LiveSplit::set_time(Ticks clock) {
    link_->send(fmt::format("setgametime {:.3f}\r\n", to_seconds(clock)));
    time_sent_ = clock;
}

void LiveSplit::split_at(Ticks clock) {
    set_time(clock);
    link_->send("split\r\n");
    ++splits_sent_;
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
    for (const Split& split : attempt.splits | std::views::drop(splits_sent_)) {
        split_at(split.clock);
    }
    if (attempt.outcome == Outcome::finished) {
        // One for each checkpoint that was skipped too, or the timer would never stop.
        while (splits_sent_ <= session.level().checkpoint_count) {
            split_at(attempt.clock);
        }
        is_timing_ = false;
    } else if (link_->is_backed_up()) {
        link_->send("");
    } else if (time_sent_ == 0 || attempt.clock >= time_sent_ + ticks_per_second / 30) {
        set_time(attempt.clock);
    }
}

} // namespace kheper
