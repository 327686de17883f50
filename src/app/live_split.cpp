#include "app/live_split.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <sstream>

namespace kheper {
namespace {

/// Of a time such as "1:02:03.45".
double seconds_in(std::string_view time) {
    double seconds = 0;
    for (const std::string_view part : split(time, ":")) {
        seconds = seconds * 60 + parse_number(part).value_or(infinity);
    }
    return seconds;
}

} // namespace

TimedRun TimedRun::of(const Session& session) {
    const Attempt& attempt = session.attempt();
    TimedRun run{.course = hash_text(session.level().name),
                 .counts = attempt.clock > 0 && session.timeline().marks.empty(),
                 .clock = attempt.clock,
                 .splits = attempt.splits,
                 .is_finished = attempt.outcome == Outcome::finished};
    if (run.is_finished) {
        run.splits.push_back({session.level().checkpoint_count + 1, attempt.clock});
    }
    return run;
}

TimedRun TimedRun::of(const Playthrough& playthrough, bool is_complete) {
    TimedRun run{.course = hash_text("campaigns/" + playthrough.campaign),
                 .playthrough = playthrough.id,
                 .counts = playthrough.clock > 0 && playthrough.is_fair,
                 .clock = playthrough.clock,
                 .is_finished = is_complete};
    for (int level = 0; const Ticks clock : playthrough.splits) {
        run.splits.push_back({++level, clock});
    }
    return run;
}

LiveSplit::LiveSplit(std::uint16_t port, const Path& memory) : port_(port) {
    const std::string kept = read_file(memory, 1).value_or("");
    std::istringstream(kept) >> shown_.course >> shown_.playthrough >> shown_.time >> shown_.segments;
    // Where it cannot be kept, the runner must reset the timer by hand after a break.
    std::ignore = write_file_and_folders(memory, kept);
    memory_.open(memory, std::ios::in | std::ios::out);
}

LiveSplit::~LiveSplit() {
    // A whole game can go on in the next sitting, but an attempt cannot.
    if (run_ && !run_->playthrough && !has_ended_) {
        reset();
    }
}

void LiveSplit::ask(std::string_view question) {
    link_->send(fmt::format("{}\r\n", question));
    ++unanswered_;
    since_asking_ = 0;
}

void LiveSplit::take_timer() {
    if (!run_) {
        timer_ = Timer::others;
        return;
    }
    link_->send("starttimer\r\nswitchto gametime\r\npausegametime\r\n");
    timer_ = Timer::started;
    shown_ = {run_->course, run_->playthrough ? std::int64_t{*run_->playthrough} : -1};
    // Levels finished in an earlier sitting would otherwise be best segments of no time at all.
    for (; run_->playthrough && shown_.segments < std::ssize(run_->splits); ++shown_.segments) {
        link_->send("skipsplit\r\n");
    }
}

void LiveSplit::hear(const std::string& answer) {
    const bool is_free = answer == "NotRunning";
    if (timer_ == Timer::asked && is_free) {
        take_timer();
    } else if (timer_ == Timer::asked && run_ && shown_.course == run_->course) {
        timer_ = Timer::busy;
        ask("getcurrentgametime");
    } else if (timer_ == Timer::busy && run_ && std::abs(seconds_in(answer) - to_seconds(shown_.time)) < 0.011) {
        timer_ = Timer::running;
        if (run_->playthrough != shown_.playthrough) {
            reset();
            take_timer();
        }
    } else if (timer_ == Timer::asked || timer_ == Timer::busy) {
        timer_ = Timer::others;
        is_refused_ = true;
    } else if (timer_ == Timer::running && is_free) {
        timer_ = Timer::others;
    } else if (timer_ == Timer::started && !is_free) {
        timer_ = Timer::running;
    }
}

void LiveSplit::listen(double seconds) {
    constexpr double patience = 0.5; // A server that says nothing for this long only takes requests.
    since_asking_ += seconds;
    link_->send("");
    while (const std::optional<std::string> answer = link_->receive_line()) {
        // An answer to any but the last question is about the timer as it was before our later requests.
        if (unanswered_ = std::max(unanswered_ - 1, 0); unanswered_ == 0) {
            hear(*answer);
        }
    }
    if (timer_ == Timer::asked && since_asking_ > patience) {
        take_timer();
    }
    // The runner may reset it by hand, and start it for something else.
    if (is_ours() && unanswered_ == 0 && since_asking_ > patience) {
        ask("getcurrenttimerphase");
    }
}

void LiveSplit::reset() {
    if (is_ours()) {
        link_->send("reset\r\n");
    }
    timer_ = Timer::others;
}

void LiveSplit::begin(const TimedRun& run) {
    const bool goes_on = is_ours() && run.playthrough == shown_.playthrough;
    run_ = run;
    has_ended_ = false;
    if (goes_on) {
        return;
    }
    // One that has never answered cannot be reset by hand and say so.
    if (run.course == shown_.course || (timer_ == Timer::started && unanswered_ > 0)) {
        reset();
    }
    // This finds a server that has been started, or restarted, since the last run.
    if (!link_ || link_->is_broken()) {
        link_ = std::make_unique<LocalLink>(port_);
        unanswered_ = 0;
    }
    timer_ = Timer::asked;
    ask("getcurrenttimerphase");
}

void LiveSplit::set_time(Ticks clock) {
    link_->send(fmt::format("setgametime {:.3f}\r\n", to_seconds(clock)));
    shown_.time = clock;
}

/// A checkpoint that is missed has its segment skipped, so that the others keep their places.
void LiveSplit::split_at(const Split& split) {
    if (split.checkpoint <= shown_.segments) {
        return;
    }
    while (++shown_.segments < split.checkpoint) {
        link_->send("skipsplit\r\n");
    }
    set_time(split.clock);
    link_->send("split\r\n");
}

void LiveSplit::follow(const TimedRun& run, double seconds) {
    if (link_) {
        listen(seconds);
    }
    const bool is_same = run_ && run.playthrough == run_->playthrough;
    if (!run.counts) {
        // A finished time stays up until the next run, and a whole game waits while the player is at the title.
        if (is_same && !has_ended_) {
            reset();
        }
        run_ = is_same ? std::nullopt : run_;
        return;
    }
    if (!is_same) {
        begin(run);
    }
    has_ended_ = run.is_finished;
    if (!is_ours()) {
        return;
    }
    for (const Split& split : run.splits) {
        split_at(split);
    }
    shown_.playthrough = has_ended_ ? -1 : shown_.playthrough;
    if (!has_ended_ && !link_->is_backed_up() &&
        (shown_.time == 0 || run.clock >= shown_.time + ticks_per_second / 30)) {
        set_time(run.clock);
    }
    // In place and with no wait for the disk, since the game may be killed at any frame.
    memory_.seekp(0) << fmt::format("{:20} {:10} {:10} {:10}\n", shown_.course, shown_.playthrough, shown_.time,
                                    shown_.segments)
                     << std::flush;
}

} // namespace kheper
