#pragma once

#include "core/ring.hpp"
#include "present/debris_physics.hpp"
#include "present/look/rig.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// The pieces that bodies and props fall into, and the rubble of blasts. They turn to dust and shrink away.
class Debris {
public:
    Debris(const Viewer& viewer, const Rigs& rigs) : viewer_(viewer), rigs_(rigs), physics_(viewer.level()) {}

    void follow();
    void forget();
    void add_to(Scene& scene, double lag, bool flashes) const;

private:
    struct Wreck {
        const Rig* rig = nullptr;
        std::vector<DebrisPhysics::PiecePtr> pieces; ///< One for each limb.
        Ticks made_at = 0;
        double scale = 1;
        std::optional<Place> held_at; ///< A body stands here whole for a moment before it flies apart.
    };

    /// `scatter` is how fast its pieces fly from each other. Null if the model has no pieces.
    Wreck* shatter(DefId<ModelDef> model, const Place& place, const Vec3& velocity, double scatter, double scale = 1);
    void hear(const Event& event);
    void drop_oldest();

    Viewer viewer_;
    const Rigs& rigs_;
    DebrisPhysics physics_;
    Ring<Wreck, 16> wrecks_;
    Random random_;
};

} // namespace kheper
