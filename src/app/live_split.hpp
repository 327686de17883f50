#pragma once

#include "app/profile/saved_progress.hpp"
#include "platform/local_link.hpp"
#include "replay/session.hpp"

#include <fstream>

namespace kheper {

/// What one run of the timer follows: an attempt with a split for each checkpoint, or a whole game with one a level.
struct TimedRun {
    static TimedRun of(const Session& session);
    static TimedRun of(const Playthrough& playthrough, bool is_complete);

    std::uint64_t course = 0; ///< A hash of the level's or the campaign's name. Each has its own file of splits.
    std::optional<std::uint32_t> playthrough; ///< Its id, for a whole game.
    bool counts = false;                      ///< It has begun, and is fair.
    Ticks clock = 0;
    std::vector<Split> splits; ///< The finish among them, once it comes.
    bool is_finished = false;
};

/// Works the timer of a LiveSplit server on this machine, with the game's clock as its game time. A split or a reset
/// changes the best segments of whatever file is loaded, so a timer that is in use is taken only if the game left it
/// just so, on the same course.
class LiveSplit {
public:
    /// How the timer was left is kept in `memory`, from one sitting to the next.
    LiveSplit(std::uint16_t port, const Path& memory);
    LiveSplit(const LiveSplit&) = delete;
    LiveSplit& operator=(const LiveSplit&) = delete;
    ~LiveSplit();

    /// To be called every frame, and after a restart.
    void follow(const TimedRun& run, double seconds);
    /// Whether a run has gone untimed since the last call, because the timer is in use.
    bool take_refusal() { return std::exchange(is_refused_, false); }

    [[nodiscard]] std::uint16_t port() const { return port_; }

private:
    enum class Timer : std::uint8_t {
        others,  ///< Not ours to touch.
        asked,   ///< For its phase.
        busy,    ///< And asked for its time.
        started, ///< By us, though it has not yet said so.
        running,
    };

    /// The run that the timer was last given.
    struct Shown {
        std::uint64_t course = 0;
        std::int64_t playthrough = -1; ///< Its id, until it ends.
        Ticks time = 0;
        int segments = 0;
    };

    [[nodiscard]] bool is_ours() const { return timer_ == Timer::started || timer_ == Timer::running; }
    void begin(const TimedRun& run);
    void ask(std::string_view question);
    void listen(double seconds);
    void hear(const std::string& answer);
    void take_timer();
    void reset();
    void set_time(Ticks clock);
    void split_at(const Split& split);

    std::uint16_t port_;
    std::ofstream memory_;
    std::unique_ptr<LocalLink> link_; ///< Null until the first run.
    Timer timer_ = Timer::others;
    int unanswered_ = 0;
    double since_asking_ = 0; ///< Seconds.
    bool is_refused_ = false;

    std::optional<TimedRun> run_; ///< As it was when it began.
    bool has_ended_ = false;
    Shown shown_;
};

} // namespace kheper
