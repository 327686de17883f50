#pragma once

#include "app/play_controller.hpp"
#include "app/replay_controller.hpp"
#include "replay/store/run_store.hpp"
#include "ui/cards.hpp"

namespace kheper {

/// The runs that come with a level. Either may be null.
struct ShippedRuns {
    std::shared_ptr<const Run> author;
    std::shared_ptr<const Run> pacer; ///< The tester's, which a newcomer can keep up with.
};

/// One level, from when it is loaded until another is: attempt after attempt, their ghosts and their replays.
class LoadedLevel {
public:
    /// All but `config` and `shipped` must outlive it.
    LoadedLevel(SessionConfig config, ShippedRuns shipped, const RenderContext& context, const Settings& settings,
                RunStore& store, TraceFile& trace);
    LoadedLevel(const LoadedLevel&) = delete;
    LoadedLevel& operator=(const LoadedLevel&) = delete;
    ~LoadedLevel() { keep_attempt(); }

    void restart();
    /// Throws BadInput, and then nothing has changed.
    void revise(const Revision& revision);
    /// From the next restart, or now if the attempt has not begun.
    void set_difficulty(const std::string& difficulty);
    /// From the next restart.
    void set_seed(std::uint64_t seed) { options_.seed = seed; }
    [[nodiscard]] std::uint64_t next_seed() const { return options_.seed; }
    /// To be called when the attempt has ended.
    void finish();
    void load_state();
    /// Lets a finished attempt be wound back.
    void reopen() { last_run_.reset(); }
    void watch(std::shared_ptr<const Run> run);
    void take_over();

    /// Adds it to the ghosts that can be chosen, and chooses it.
    void add_rival(Rival rival);
    void choose_rival(int by);

    [[nodiscard]] SessionView& view() { return view_; }
    [[nodiscard]] const Session& session() const { return view_.session(); }
    [[nodiscard]] PlayController& play() { return play_; }
    /// Null unless a replay has the view.
    [[nodiscard]] ReplayController* replay() { return watch_.get(); }
    [[nodiscard]] const Rival& rival() const { return rivals_[rival_]; }
    [[nodiscard]] const std::shared_ptr<const Run>& best() const { return rivals_.front().run; }
    [[nodiscard]] const std::shared_ptr<const Run>& last_watched() const { return last_watched_; }
    /// After `finish`.
    [[nodiscard]] const std::shared_ptr<const Run>& last_run() const { return last_run_; }
    [[nodiscard]] ResultsView results() const;

private:
    /// Stores the attempt under way, unless there is none or it has been.
    void keep_attempt();
    void race_usual_rival();

    const Settings& settings_;
    RunStore& store_;
    TraceFile& trace_;
    SessionView view_;
    PlayController play_;
    std::unique_ptr<ReplayController> watch_;
    StartOptions options_; ///< For the next attempt.
    ShippedRuns shipped_;
    bool has_new_rules_ = false; ///< Since the best was fetched.
    bool has_chosen_rival_ = false;

    /// The player's best is first, even where there is none yet, and no ghost is last.
    std::vector<Rival> rivals_;
    std::size_t rival_ = 0;
    std::shared_ptr<const Run> last_run_;
    std::shared_ptr<const Run> best_before_; ///< What that was up against.
    std::shared_ptr<const Run> last_watched_;
};

MedalTimes medal_times_of(const Level& level, const Run* author);

} // namespace kheper
