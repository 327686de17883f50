// What both of the solver's searches stand on: a tree of lines of play, and sorties that extend it on every core.
// Each sortie has its own seed and results are gathered in order, so the number of threads changes nothing.
#pragma once

#include "core/parallel.hpp"
#include "replay/session.hpp"
#include "replay/solver/bans.hpp"
#include "replay/solver/chores.hpp"

#include <deque>

namespace kheper {

/// A moment in some line of play.
struct Moment {
    std::shared_ptr<Moment> parent;
    std::shared_ptr<const std::vector<Command>> commands; ///< From the parent's clock, and perhaps past this one's.
    Ticks clock = 0;
    Standing standing;
    std::shared_ptr<const Attempt> snapshot; ///< If it was lately set out from. Else it is played up to again.

    [[nodiscard]] std::vector<Command> commands_from_start() const;
};

using MomentPtr = std::shared_ptr<Moment>;

/// What every thread may read.
struct Ground {
    const Level& level;
    const Defs& defs;
    Bans bans;
    Chores chores;
};

/// A few seconds of play from a moment.
class Sortie {
public:
    /// The standing is brought up to date, and a search takes its samples, this often.
    static constexpr Ticks beat = 8;

    Sortie(const Ground& ground, MomentPtr from, std::uint64_t seed, Scratch& scratch);

    /// False once it is over: by a finish, a death or a banned move.
    bool play(const Command& wanted);

    [[nodiscard]] const Ground& ground() const { return ground_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    [[nodiscard]] const World& world() const { return attempt_.world; }
    [[nodiscard]] const Body& player() const { return attempt_.world.player_body(); }
    [[nodiscard]] const Standing& standing() const { return standing_; }
    [[nodiscard]] Ticks age() const { return attempt_.clock - from_->clock; }
    [[nodiscard]] bool is_on_beat() const { return age() % beat == 0; }
    [[nodiscard]] bool has_failed() const { return failed_; }
    /// The present, to be kept if it proves worth it.
    [[nodiscard]] Moment moment() const { return {from_, commands_, attempt_.clock, standing_}; }

    Random random;

private:
    friend class Expedition;

    void play_up_to(const Moment& moment);

    const Ground& ground_;
    MomentPtr from_;
    Scratch& scratch_;
    Events events_;
    Attempt attempt_;
    std::shared_ptr<const Attempt> start_;
    std::shared_ptr<std::vector<Command>> commands_ = std::make_shared<std::vector<Command>>();
    Standing standing_;
    std::int64_t ticks_ = 0;
    bool failed_ = false;
};

class Expedition {
public:
    Expedition(const Venue& venue, Bans bans, std::uint64_t seed, int threads);

    /// Calls `lead(index, sortie)` for a sortie from each of `starts`, on any thread.
    void send(std::span<const MomentPtr> starts, const std::function<void(int, Sortie&)>& lead);

    [[nodiscard]] const Ground& ground() const { return ground_; }
    [[nodiscard]] const MomentPtr& root() const { return root_; }
    /// The earliest finish of any sortie so far, or null.
    [[nodiscard]] const MomentPtr& finish() const { return finish_; }
    [[nodiscard]] std::int64_t ticks_played() const { return ticks_played_; }

    Random random;

private:
    void remember(const MomentPtr& moment, std::shared_ptr<const Attempt> snapshot);

    Ground ground_;
    std::vector<Scratch> scratches_;
    MomentPtr root_;
    MomentPtr finish_;
    std::deque<MomentPtr> remembered_; ///< Those with a snapshot, oldest first.
    std::size_t remembered_bytes_ = 0;
    std::int64_t ticks_played_ = 0;
};

} // namespace kheper
