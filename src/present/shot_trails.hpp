#pragma once

#include "defs/weapon_def.hpp"
#include "present/strokes.hpp"

#include <vector>

namespace kheper {

/// What rays leave in the air, each in the style of its weapon.
class ShotTrails {
public:
    struct Trail {
        Vec3 from{};
        Vec3 to{};
        WeaponDef::Look::Trail style = WeaponDef::Look::Trail::streak;
        glm::vec3 colour{}; ///< At a strength of 1.
        double girth = 1;
        double age = 0; ///< Seconds.
    };

    void add(const Trail& trail) { trails_.push_back(trail); }
    void follow();
    void forget() { trails_.clear(); }
    void add_to(Scene& scene) const;

private:
    std::vector<Trail> trails_;
};

} // namespace kheper
