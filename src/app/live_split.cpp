#include "app/live_split.hpp"

#include <fmt/core.h>

namespace kheper {

TimedRun TimedRun::of(const Session& session) {
    const Attempt& attempt = session.attempt();
    TimedRun run{.counts = attempt.clock > 0 && session.timeline().marks.empty(),
                 .clock = attempt.clock,
                 .splits = attempt.splits,
                 .is_finished = attempt.outcome == Outcome::finished};
    if (run.is_finished) {
        run.splits.push_back({session.level().checkpoint_count + 1, attempt.clock});
    }
    return run;
}

TimedRun TimedRun::of(const Journey& journey, bool is_complete) {
    TimedRun run{journey.id, journey.clock > 0 && journey.is_fair, journey.clock, {}, is_complete};
    for (int level = 0; const Ticks clock : journey.splits) {
        run.splits.push_back({++level, clock});
    }
    return run;
}

void LiveSplit::send(std::string_view lines) {
    if (timer_ == Timer::asked) {
        held_ += lines;
    } else if (timer_ != Timer::others) {
        link_->send(lines);
    }
}

void LiveSplit::ask() {
    link_->send("getcurrenttimerphase\r\n");
    ++unanswered_;
    since_asking_ = 0;
}

void LiveSplit::take_timer() {
    timer_ = Timer::started;
    send(std::exchange(held_, ""));
}

void LiveSplit::listen(double seconds) {
    constexpr double patience = 0.5; // A server that says nothing for this long only takes orders.
    since_asking_ += seconds;
    link_->send("");
    while (const std::optional<std::string> phase = link_->receive_line()) {
        unanswered_ = std::max(unanswered_ - 1, 0);
        if (unanswered_ > 0) {
            continue; // It is about the timer as it was before our later orders.
        }
        const bool is_free = *phase == "NotRunning";
        if (timer_ == Timer::asked && is_free) {
            take_timer();
        } else if (timer_ == Timer::asked || (timer_ == Timer::running && is_free)) {
            timer_ = Timer::others;
        } else if (timer_ == Timer::started && !is_free) {
            timer_ = Timer::running;
        }
    }
    if (timer_ == Timer::asked && since_asking_ > patience) {
        take_timer();
    }
    // The runner may reset it by hand, and start it for something else.
    if (timer_ != Timer::others && unanswered_ == 0 && since_asking_ > patience) {
        ask();
    }
}

void LiveSplit::reset() {
    if (timer_ == Timer::started || timer_ == Timer::running) {
        send("reset\r\n");
    }
    timer_ = Timer::others;
}

void LiveSplit::start(const TimedRun& run) {
    reset();
    // This finds a server that has been started, or restarted, since the last run.
    if (!link_ || link_->is_broken()) {
        link_ = std::make_unique<LocalLink>(port_);
        unanswered_ = 0;
    }
    timer_ = Timer::asked;
    held_ = "starttimer\r\nswitchto gametime\r\npausegametime\r\n";
    ask();
    journey_ = run.journey;
    has_begun_ = true;
    has_ended_ = false;
    time_sent_ = 0;
    // Levels finished in an earlier sitting would otherwise be best segments of no time at all.
    for (segments_done_ = 0; run.journey && segments_done_ < std::ssize(run.splits); ++segments_done_) {
        send("skipsplit\r\n");
    }
}

void LiveSplit::set_time(Ticks clock) {
    send(fmt::format("setgametime {:.3f}\r\n", to_seconds(clock)));
    time_sent_ = clock;
}

/// A checkpoint that is missed has its segment skipped, so that the others keep their places.
void LiveSplit::split_at(const Split& split) {
    if (split.checkpoint <= segments_done_) {
        return;
    }
    while (++segments_done_ < split.checkpoint) {
        send("skipsplit\r\n");
    }
    set_time(split.clock);
    send("split\r\n");
}

void LiveSplit::follow(const TimedRun& run, double seconds) {
    if (link_) {
        listen(seconds);
    }
    const bool is_same = has_begun_ && run.journey == journey_;
    if (!run.counts) {
        // A finished time stays up until the next run, and a whole game waits while the player is at the title.
        if (is_same && !has_ended_) {
            reset();
        }
        has_begun_ = has_begun_ && !is_same;
        return;
    }
    if (!is_same) {
        start(run);
    }
    for (const Split& split : run.splits) {
        split_at(split);
    }
    has_ended_ = run.is_finished;
    if (!has_ended_ && !link_->is_backed_up() && (time_sent_ == 0 || run.clock >= time_sent_ + ticks_per_second / 30)) {
        set_time(run.clock);
    }
}

} // namespace kheper
