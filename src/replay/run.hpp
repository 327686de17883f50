// A run: the commands of one attempt with hashes to verify them, and a track and splits to race it.
#pragma once

#include "replay/fingerprint.hpp"
#include "replay/track.hpp"
#include "sim/modes/survival/survival.hpp"

namespace kheper {

/// What an attempt leaves behind as it goes.
struct Recording {
    int heroes = 1;
    std::vector<Command> commands; ///< Tick by tick, one for each hero.
    /// One for each second: of the state at its end and of every command so far, even one that had no effect.
    std::vector<std::uint64_t> hashes;
    Track track; ///< Of the first hero.

    [[nodiscard]] Ticks length() const { return static_cast<Ticks>(std::ssize(commands) / heroes); }
    /// Those of the tick that begins at `clock`.
    [[nodiscard]] std::span<const Command> commands_at(Ticks clock) const {
        return std::span(commands).subspan(static_cast<std::size_t>(clock) * heroes, heroes);
    }
    [[nodiscard]] std::vector<Command> commands_of(int hero) const;

    /// Begins with an attempt that has not yet moved.
    static Recording of(const Attempt& attempt, const Defs& defs);

    /// To be called after each tick, with its commands and events.
    void add(std::span<const Command> given, const Attempt& attempt, const Events& events, const Defs& defs);
    void cut_after(Ticks clock);
    /// Adds the hash and pose of a last, part second. Nothing can be added after that.
    void close(const Attempt& attempt, const Defs& defs);
};

struct Run {
    std::string level;
    Fingerprint fingerprint;
    std::string body;
    std::uint64_t seed = 1;
    std::string difficulty;
    std::vector<std::string> mods; ///< The names of their folders.
    /// Ties `mods` to the recording. One that changes nothing in play leaves no other trace. Zero with no mod.
    std::uint64_t mods_seal = 0;
    /// Why it is not a fair run by a player, as in "practice". One with any mark never counts as a best.
    std::vector<std::string> marks;

    Outcome outcome = Outcome::running;
    Ticks ticks = 0;
    double time = 0; ///< As stated. In a true run it follows from `ticks`.
    int deaths = 0;
    std::optional<WaveScore> wave_score; ///< If it is ranked by its score, and not by its time.
    std::vector<Split> splits;
    Recording recording;
    int attempt = 0; ///< The number that the game named its file by, if it is one of the latest attempts.

    /// A file may leave them out, since the commands give them.
    [[nodiscard]] bool has_poses() const { return !recording.track.poses.empty(); }
    /// Records are for fair runs by one hero.
    [[nodiscard]] bool can_be_ranked() const { return marks.empty() && recording.heroes == 1; }
    [[nodiscard]] bool can_be_best() const { return outcome == Outcome::finished && can_be_ranked() && !wave_score; }
    /// What `mods_seal` is in a run that nobody has edited.
    [[nodiscard]] std::uint64_t true_mods_seal() const;
    [[nodiscard]] std::optional<Ticks> split_at(int checkpoint) const;
};

} // namespace kheper
