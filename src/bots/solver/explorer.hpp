// Finds a first route, after Ecoffet and others' Go-Explore: keep the best moment yet seen of each kind, go back to
// a promising one, and play on from it.
#pragma once

#include "bots/solver/guide.hpp"
#include "bots/solver/search_tree.hpp"

#include <queue>

namespace kheper {

class Explorer {
public:
    /// A small space in one standing, with the moments reached in it. Effort is shared out among these.
    struct Patch {
        Vec3 feet{};
        bool is_footing = false;              ///< Else it is in the air.
        std::array<double, 2> distance{};     ///< For each of the guide's aims.
        std::array<double, 2> view_options{}; ///< Those, with all else that is left to do.
        int tries = 0;
        std::vector<SearchNodePtr> nodes;
    };

    Explorer(SearchTree& tree, Guide& guide);

    /// Sends one batch of rollouts.
    void explore();

    [[nodiscard]] std::span<const Patch> patches() const { return patches_; }
    /// The footing with the least left to do.
    [[nodiscard]] const Patch& farthest() const;

private:
    /// A moment as a rollout saw it.
    struct Sighting {
        SearchNode node;
        std::uint64_t patch = 0;
        std::uint64_t kind = 0; ///< Within its patch.
        double merit = 0;
        Vec3 feet{};
        double work_left = 0;
        double foe_distance = infinity; ///< To the nearest of a wave.
        bool is_footing = false;
        bool is_doomed = false; ///< The rollout died without landing again.
    };

    struct Holder {
        int slot = 0; ///< In its patch's moments.
        double merit = 0;
    };

    using Ranked = std::pair<double, int>;
    using Queue = std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>>;

    static Sighting sight(const Rollout& rollout);
    void play(Rollout& rollout, const GoalField& bearing, int tries, std::vector<Sighting>& sightings) const;
    [[nodiscard]] bool is_news(const Sighting& sighting) const;
    void file(Sighting sighting);
    int patch_for(const Sighting& sighting);
    [[nodiscard]] static double rank(std::size_t queue, const Patch& patch);
    Patch& take_turn(std::size_t queue);

    SearchTree& tree_;
    Guide& guide_;
    std::vector<Patch> patches_;
    std::map<std::uint64_t, int> patch_indices_;
    std::map<std::uint64_t, Holder> holders_; ///< By kind.
    /// Patches by each of the guide's aims, and last by how little they have been tried.
    std::array<Queue, 3> queues_;
};

} // namespace kheper
