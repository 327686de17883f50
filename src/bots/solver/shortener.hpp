// Makes a route quicker. It walks the route from start to finish with a beam of rival moments, each ranked by how far
// it is ahead of the route's own time at the same place. The route's moments stay in the beam, so nothing is lost.
#pragma once

#include "bots/solver/search_tree.hpp"

namespace kheper {

class Shortener {
public:
    /// The search must have a finish.
    explicit Shortener(SearchTree& tree) : tree_(tree) { adopt_route(); }

    /// Sends one batch of rollouts.
    void shorten();
    /// Whether several whole walks in a row, and some seconds of search, have gained next to nothing.
    [[nodiscard]] bool has_settled() const { return idle_walks_ >= 4 && tree_.ticks_played() > gained_at_ + 2'000'000; }

private:
    struct Milestone {
        Vec3 feet{};
        Ticks clock = 0;
        double work_left = 0;
    };

    struct Rival {
        SearchNodePtr node;
        int milestone = 0;   ///< The one that it is level with.
        double lag = 0;      ///< Ticks behind the route; negative if ahead.
        double handicap = 0; ///< In ticks: for speed, stamina and health that it lacks, and for tries that it has had.
        std::uint64_t kind = 0; ///< Of two alike, the beam keeps one.

        [[nodiscard]] double rank() const { return lag + handicap; }
    };

    using Beam = std::vector<Rival>;

    void adopt_route();
    [[nodiscard]] std::optional<Rival> rival_in(const Rollout& rollout, int near_milestone) const;
    [[nodiscard]] Rival rival_at(const Rollout& rollout, int milestone, double lag) const;
    [[nodiscard]] Vec3 beacon(const Vec3& feet, int milestone, double reach) const;
    void race(Rollout& rollout, int milestone, Beam& found) const;
    void enter(Rival rival);
    [[nodiscard]] double least_lag(int first_stretch, int end_stretch) const;
    void move_on();

    SearchTree& tree_;
    std::vector<Command> route_;
    std::vector<Milestone> milestones_;
    std::vector<Beam> stretches_; ///< A few milestones each.
    int stretch_ = 0;
    int retries_ = 0; ///< Of this stretch.
    int idle_walks_ = 0;
    std::int64_t gained_at_ = 0; ///< In ticks played.
};

} // namespace kheper
