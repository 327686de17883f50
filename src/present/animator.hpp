#pragma once

#include "defs/weapon_def.hpp"
#include "model/pose.hpp"

#include <optional>

namespace kheper {

/// The cue of that kind (`windup`, `commit` or `attack`) for one of a body's weapons.
Cue cue_for(Cue kind, WeaponSlot slot);

/// Blends a model's clips: a gait that follows how the body moves, one action over that, and a flinch over both.
class Animator {
public:
    /// How the body moves in one tick.
    struct Travel {
        double pace = 0;  ///< Its speed on foot, as a share of a full run.
        Vec2 going{1, 0}; ///< In its own space.
        bool is_ready = false;
        std::optional<Cue> move; ///< What it does instead of standing or running.
    };

    /// `model` must outlive it. Bodies with different `seeds` idle out of step.
    Animator(const Model& model, int seed) : model_(&model), idled_(seed * 0.37) {}

    /// Plays the clip once, unless there is none.
    void play(Cue cue);
    void flinch() { flinched_ = 0; }
    /// To be called after every tick. The clip for `held` is played, and kept at its last frame for as long as it is
    /// given.
    void follow(const Travel& travel, std::optional<Cue> held);

    /// The action that it is in the middle of.
    [[nodiscard]] std::optional<Cue> action() const {
        return actions_.back().weight > 0.2 ? std::optional(actions_.back().cue) : std::nullopt;
    }
    [[nodiscard]] decltype(Pose::layers) layers() const;

private:
    struct Action {
        Cue cue = Cue::idle;
        double seconds = 0;
        double weight = 0;
        bool is_held = false;
        bool is_over = true;
    };

    /// The one that is fading, and then the latest.
    using Pair = std::array<Action, 2>;

    void start(Pair& pair, Cue cue, bool is_held) const;
    void advance(Pair& pair, std::optional<Cue> held) const;
    [[nodiscard]] Pose::Layer layer_of(Cue cue, double share, double weight) const;

    const Model* model_;
    double idled_;       ///< Seconds.
    double strides_ = 0; ///< Whole cycles of its run.
    double ready_ = 0;
    double running_ = 0;
    Vec2 going_{1, 0};
    Pair moves_;
    Pair actions_;
    double flinched_ = infinity; ///< Seconds ago.
};

} // namespace kheper
