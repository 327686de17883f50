#pragma once

#include "present/animator.hpp"
#include "present/gait.hpp"
#include "present/look/rig.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// One body on screen: its last two places, and the animation that follows from what it does.
class Figure {
public:
    Figure(const Body& body, const Viewer& viewer, const Rigs& rigs);

    /// To be called after every tick.
    void follow(const Body& body);
    void hear(const Event& event, const Body& body);
    /// A hack is on its way into it.
    void be_taken() { animator_.play(Cue::taken); }

    /// Adds the body and what it holds to `draws`, one of the scene's lists.
    void add_to(Scene& scene, std::vector<Draw>& draws, double blend, const Sheen& sheen) const;

    [[nodiscard]] BodyId id() const { return id_; }
    [[nodiscard]] DefId<BodyDef> def() const { return def_; }
    [[nodiscard]] Vec3 feet(double blend) const { return glm::mix(feet_before_, feet_, blend); }
    [[nodiscard]] const Gait& gait() const { return gait_; }
    /// From its model's space to the world, and each joint's move within that.
    [[nodiscard]] glm::mat4 place(double blend) const;
    [[nodiscard]] std::span<const glm::mat4> moves() const;
    /// The model in its hand for that socket, `gun` or `melee`, or none.
    [[nodiscard]] DefId<ModelDef> held_at(Bone::Role socket) const {
        return socket == Bone::Role::gun ? at_gun_ : at_melee_;
    }
    [[nodiscard]] glm::mat4 place_of(Bone::Role socket, double blend) const {
        return place(blend) * rig_->socket(socket, moves());
    }
    /// Where its shots leave its gun.
    [[nodiscard]] Vec3 muzzle() const;
    /// These go from 0 to 1: through a wind-up, on being hurt, and on appearing.
    [[nodiscard]] double warning() const { return warning_; }
    [[nodiscard]] double flinch() const { return flinch_; }
    [[nodiscard]] double forming() const { return forming_; }
    /// These fall from 1 to 0: after it commits to an attack, and after it is staggered.
    [[nodiscard]] double commitment() const { return commitment_; }
    [[nodiscard]] double shock() const { return shock_; }

private:
    [[nodiscard]] BrainState::Stance stance_of(const Body& body) const;
    void follow_blows(const Body& body);
    void place_feet(const Body& body);
    void fit_feet_to_ground(const Body& body);
    void take_in_hand(const Body& body);
    /// Whether a clip shows that, so that it need not be made up.
    [[nodiscard]] bool has_clip(Cue cue) const { return rig_->model().answers_to(cue); }

    Viewer viewer_;
    const Rigs* rigs_;
    BodyId id_;
    DefId<BodyDef> def_;
    const Rig* rig_;
    DefId<ModelDef> at_gun_;
    DefId<ModelDef> at_melee_;
    Animator animator_;
    Gait gait_;
    Vec3 feet_before_{};
    Vec3 feet_;
    double yaw_before_ = 0;
    double yaw_;
    Pose pose_;
    mutable std::vector<glm::mat4> moves_; ///< Worked out from the pose when they are wanted.
    mutable bool is_posed_ = false;
    std::array<double, most_legs> ground_{}; ///< Its height under each foot, above the body's own.
    double warning_ = 0;
    double flinch_ = 0;
    double forming_ = 0;
    double sliding_ = 0;
    double commitment_ = 0;
    double shock_ = 0;
    double swell_ = 0; ///< Of a primed husk, as a share of its size.
    Vec3 knock_{};     ///< Added to its up: away from the last blow.
    Vec3 blow_{};      ///< The level direction that the last blow went in.
    Vec3 tilt_{};      ///< Added to its up: back in a slide, ahead in a dash, and away from a wall.
};

} // namespace kheper
