// What both of the solver's searches stand on: a tree of lines of play, and rollouts that extend it on every core.
// Each rollout has its own seed and results are gathered in order, so the number of threads changes nothing.
#pragma once

#include "bots/solver/bans.hpp"
#include "bots/solver/objectives.hpp"
#include "core/parallel.hpp"
#include "replay/session.hpp"

#include <deque>

namespace kheper {

/// A moment in some line of play.
struct SearchNode {
    std::shared_ptr<SearchNode> parent;
    std::shared_ptr<const std::vector<Command>> commands; ///< From the parent's clock, and perhaps past this one's.
    Ticks clock = 0;
    ObjectiveState standing;
    std::shared_ptr<const Attempt> snapshot; ///< If it was lately set out from. Else it is played up to again.

    [[nodiscard]] std::vector<Command> commands_from_start() const;
};

using SearchNodePtr = std::shared_ptr<SearchNode>;

/// What every thread may read.
struct SearchContext {
    const Level& level;
    const Defs& defs;
    MoveBans bans;
    Objectives objectives;
};

/// A few seconds of play from a moment.
class Rollout {
public:
    /// The standing is brought up to date, and a search takes its samples, this often.
    static constexpr Ticks beat = 8;

    Rollout(const SearchContext& context, SearchNodePtr from, std::uint64_t seed, Scratch& scratch);

    /// False once it is over: by a finish, a death or a banned move.
    bool play(const Command& wanted);

    [[nodiscard]] const SearchContext& context() const { return context_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    [[nodiscard]] const World& world() const { return attempt_.world; }
    [[nodiscard]] const Body& player() const { return attempt_.world.player_body(); }
    [[nodiscard]] const ObjectiveState& standing() const { return standing_; }
    [[nodiscard]] Ticks age() const { return attempt_.clock - from_->clock; }
    [[nodiscard]] bool is_on_beat() const { return age() % beat == 0; }
    [[nodiscard]] bool has_failed() const { return failed_; }
    /// The present, to be kept if it proves worth it.
    [[nodiscard]] SearchNode node() const { return {from_, commands_, attempt_.clock, standing_}; }

    Random random;

private:
    friend class SearchTree;

    void play_up_to(const SearchNode& node);

    const SearchContext& context_;
    SearchNodePtr from_;
    Scratch& scratch_;
    Events events_;
    Attempt attempt_;
    std::shared_ptr<const Attempt> start_;
    std::shared_ptr<std::vector<Command>> commands_ = std::make_shared<std::vector<Command>>();
    ObjectiveState standing_;
    std::int64_t ticks_ = 0;
    bool failed_ = false;
};

class SearchTree {
public:
    SearchTree(const SessionConfig& config, MoveBans bans, std::uint64_t seed, int threads);

    /// Calls `lead(index, rollout)` for a rollout from each of `starts`, on any thread.
    void send(std::span<const SearchNodePtr> starts, const std::function<void(int, Rollout&)>& lead);

    [[nodiscard]] const SearchContext& context() const { return context_; }
    [[nodiscard]] const SearchNodePtr& root() const { return root_; }
    /// The earliest finish of any rollout so far, or null.
    [[nodiscard]] const SearchNodePtr& finish() const { return finish_; }
    [[nodiscard]] std::int64_t ticks_played() const { return ticks_played_; }

    Random random;

private:
    void remember(const SearchNodePtr& node, std::shared_ptr<const Attempt> snapshot);

    SearchContext context_;
    std::vector<Scratch> scratches_;
    SearchNodePtr root_;
    SearchNodePtr finish_;
    std::deque<SearchNodePtr> remembered_; ///< Those with a snapshot, oldest first.
    std::size_t remembered_bytes_ = 0;
    std::int64_t ticks_played_ = 0;
};

} // namespace kheper
