#pragma once

#include "core/ring.hpp"
#include "present/look/rig.hpp"
#include "present/tumbler.hpp"
#include "replay/session.hpp"

namespace kheper {

/// The pieces that bodies and props fall into, and the rubble of blasts. They lie a while, and then shrink away.
class Debris {
public:
    Debris(const Session& session, const Rigs& rigs) : session_(session), rigs_(rigs), tumbler_(session.level()) {}

    void follow();
    void forget();
    void add_to(Scene& scene, double lag) const;

private:
    struct Wreck {
        const Rig* rig = nullptr;
        std::vector<Tumbler::PiecePtr> pieces; ///< One for each limb.
        Ticks made_at = 0;
    };

    /// `scatter` is how fast its pieces fly from each other.
    void shatter(DefId<ModelDef> model, const Place& place, const Vec3& velocity, double scatter);
    void hear(const Event& event);
    void drop_oldest();

    const Session& session_;
    const Rigs& rigs_;
    Tumbler tumbler_;
    Ring<Wreck, 16> wrecks_;
    Random random_;
};

} // namespace kheper
