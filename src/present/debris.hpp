#pragma once

#include "core/ring.hpp"
#include "present/debris_physics.hpp"
#include "present/figures.hpp"

namespace kheper {

/// The pieces that bodies and props fall into, and the rubble of blasts. They turn to dust and shrink away.
class Debris {
public:
    Debris(const Viewer& viewer, const Rigs& rigs, const Figures& figures)
        : viewer_(viewer), rigs_(rigs), figures_(figures), physics_(viewer.level()) {}

    /// To be called before the figures follow, so that a body breaks as it last stood.
    void follow();
    void forget();
    void add_to(Scene& scene, double lag, bool flashes) const;

private:
    struct Wreck {
        const Rig* rig = nullptr;
        std::vector<DebrisPhysics::PiecePtr> pieces; ///< One for each of its model's.
        Ticks made_at = 0;
        double scale = 1;
        bool is_whole = false;
        std::vector<glm::mat4> held_at; ///< A body's pieces stay here for a moment before they fly apart.
    };

    struct Blow {
        Vec3 velocity{};    ///< Of the whole thing.
        Vec3 force{};       ///< Added to that, most of all where it is struck.
        double scatter = 0; ///< How fast the pieces fly from each other.
        bool breaks = true; ///< Or else it flies in one piece.
    };

    /// With no `moves`, it is at rest.
    void shatter(DefId<ModelDef> model, const glm::mat4& place, std::span<const glm::mat4> moves, const Blow& blow);
    void break_body(const Event& event);
    [[nodiscard]] Vec3 away_from(BodyId cause, const Vec3& place) const;
    void hear(const Event& event);
    void drop_oldest();

    Viewer viewer_;
    const Rigs& rigs_;
    const Figures& figures_;
    DebrisPhysics physics_;
    Ring<Wreck, 16> wrecks_;
    Random random_;
};

} // namespace kheper
