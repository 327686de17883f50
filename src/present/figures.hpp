#pragma once

#include "present/look/rig.hpp"
#include "replay/session.hpp"

namespace kheper {

/// The bodies on screen: each one's last two places, and the animation that follows from what it does.
class Figures {
public:
    Figures(const Session& session, const Rigs& rigs) : session_(session), rigs_(rigs) {}

    void follow();
    void forget() { figures_.clear(); }
    /// `unseen` is the body that the camera is in.
    void add_to(Scene& scene, double blend, BodyId unseen) const;

    /// Where a body's box is drawn, and where its shots leave its gun. Empty, or the origin, if it is gone.
    [[nodiscard]] Box box_of(BodyId id, double blend) const;
    [[nodiscard]] Vec3 muzzle_of(BodyId id) const;

private:
    struct Figure {
        BodyId id = BodyId::none;
        Gait gait;
        Vec3 feet_before{};
        Vec3 feet{};
        double yaw_before = 0;
        double yaw = 0;
        Pose pose;
        double warning = 0; ///< From 0 to 1 through a wind-up.
        double flinch = 0;
        double forming = 0;
    };

    void animate(Figure& figure, const Body& body) const;
    void place_feet(Figure& figure, const Body& body) const;
    void hear(const Event& event);
    [[nodiscard]] DefId<ModelDef> held_by(const Figure& figure, const Body& body) const;
    [[nodiscard]] const Figure* find(BodyId id) const;
    [[nodiscard]] static glm::mat4 place_of(const Figure& figure, double blend);
    [[nodiscard]] glm::mat4 gun_place(const Figure& figure, const Body& body, double blend) const;

    const Session& session_;
    const Rigs& rigs_;
    std::vector<Figure> figures_; ///< In step with World::bodies.
};

} // namespace kheper
