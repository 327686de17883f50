#pragma once

#include "replay/keyframes.hpp"
#include "replay/run.hpp"

namespace kheper {

/// What is played, and how it starts. Immutable.
struct SessionConfig {
    SessionConfig(std::shared_ptr<const Level> its_level, std::shared_ptr<const Defs> its_defs, StartOptions start = {},
                  std::vector<std::string> mod_names = {});

    std::shared_ptr<const Level> level;
    std::shared_ptr<const Defs> defs;
    StartOptions options;
    std::vector<std::string> mods;
    Fingerprint fingerprint;

    [[nodiscard]] const ModeDef& mode() const { return (*defs)[level->mode]; }
};

/// An attempt and all of its past. A copy is a saved state.
struct Timeline {
    explicit Timeline(const SessionConfig& config);

    Fingerprint fingerprint; ///< Of its config.
    Attempt attempt;
    Recording recording;
    Keyframes keyframes;
    std::vector<std::string> marks; ///< As in Run.
    bool is_spliced = false;        ///< Its commands alone do not lead to it, so it cannot be replayed.
};

/// An attempt being played, which is recorded as it goes and can be wound back.
class Session {
public:
    explicit Session(SessionConfig config) : config_(std::move(config)), timeline_(config_) {}

    /// `commands` has one for each hero. Does nothing once the attempt is over.
    void advance_all(std::span<const Command> commands);
    /// The first hero's. Any others stand still.
    void advance(const Command& command);
    void restart() { load(Timeline(config_)); }
    /// Goes back to an earlier tick, and forgets all that came after it.
    void rewind_to(Ticks clock);
    /// `saved` must be of this config.
    void load(Timeline saved);
    void mark(const std::string& reason);
    /// Goes on from another attempt with the same clock, at another config if need be. No rewind goes back past it.
    void splice(SessionConfig config, Attempt attempt);
    /// Null for none.
    void time_with(Stopwatch* stopwatch) { scratch_.stopwatch = stopwatch; }

    /// The attempt so far.
    [[nodiscard]] Run run() const;

    [[nodiscard]] const SessionConfig& config() const { return config_; }
    [[nodiscard]] const Level& level() const { return *config_.level; }
    [[nodiscard]] const Defs& defs() const { return *config_.defs; }
    [[nodiscard]] const ModeDef& mode() const { return config_.mode(); }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Attempt& attempt() const { return timeline_.attempt; }
    [[nodiscard]] Ticks clock() const { return attempt().clock; }
    [[nodiscard]] const World& world() const { return attempt().world; }
    [[nodiscard]] const Body& player_body() const { return world().player_body(); }
    [[nodiscard]] bool is_over() const { return attempt().outcome != Outcome::running || clock() == longest_run; }
    /// Of the last tick. None after a restart, a rewind or a load.
    [[nodiscard]] const Events& events() const { return events_; }

private:
    void play(std::span<const Command> commands);

    SessionConfig config_;
    Timeline timeline_;
    Scratch scratch_;
    Events events_;
};

} // namespace kheper
