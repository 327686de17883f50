#pragma once

#include "present/look/rig.hpp"
#include "replay/session.hpp"

namespace kheper {

/// The pieces that dead bodies fall into. They bounce off the level and shrink away.
class Debris {
public:
    Debris(const Session& session, const Rigs& rigs) : session_(session), rigs_(rigs) {}

    void follow();
    void forget() { pieces_.clear(); }
    void add_to(Scene& scene, double lag) const;

private:
    struct Piece {
        const Rig::Limb* limb = nullptr;
        Vec3 position{}; ///< Of its centre.
        Vec3 velocity{};
        double yaw = 0;
        Vec3 axis{};
        double spin = 0;  ///< Radians a second.
        double angle = 0; ///< Radians.
        double age = 0;   ///< Seconds.
    };

    void shatter(const Event& death, DefId<ModelDef> model);

    const Session& session_;
    const Rigs& rigs_;
    std::vector<Piece> pieces_;
    Random random_;
};

} // namespace kheper
