#pragma once

#include "app/progress.hpp"
#include "platform/local_link.hpp"
#include "replay/session.hpp"

namespace kheper {

/// What one run of the timer follows: an attempt with a split for each checkpoint, or a whole game with one a level.
struct TimedRun {
    static TimedRun of(const Session& session);
    static TimedRun of(const Journey& journey, bool is_complete);

    std::optional<std::uint32_t> journey; ///< Its id, for a whole game.
    bool counts = false;                  ///< It has begun, and is fair.
    Ticks clock = 0;
    std::vector<Split> splits; ///< The finish among them, once it comes.
    bool is_finished = false;
};

/// Works the timer of a LiveSplit server on this machine, with the game's clock as its game time. A timer that
/// something else has started is never split or reset, since either would change the best segments of its file.
class LiveSplit {
public:
    explicit LiveSplit(std::uint16_t port) : port_(port) {}

    /// To be called every frame, and after a restart.
    void follow(const TimedRun& run, double seconds);

    [[nodiscard]] std::uint16_t port() const { return port_; }

private:
    enum class Timer : std::uint8_t {
        others,  ///< Not ours to touch.
        asked,   ///< Whether it is free. What is sent meanwhile is held back.
        started, ///< By us, though it has not yet said so.
        running,
    };

    void start(const TimedRun& run);
    void reset();
    void ask();
    void listen(double seconds);
    void take_timer();
    void send(std::string_view lines);
    void set_time(Ticks clock);
    void split_at(const Split& split);

    std::uint16_t port_;
    std::unique_ptr<LocalLink> link_; ///< Null until the first run.
    Timer timer_ = Timer::others;
    std::string held_;
    int unanswered_ = 0;
    double since_asking_ = 0; ///< Seconds.

    std::optional<std::uint32_t> journey_;
    bool has_begun_ = false;
    bool has_ended_ = false;
    int segments_done_ = 0;
    Ticks time_sent_ = 0;
};

} // namespace kheper
