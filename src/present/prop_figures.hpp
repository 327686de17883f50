#pragma once

#include "present/look/rig.hpp"
#include "replay/viewer.hpp"

namespace kheper {

/// The props on screen. Their boxes never turn, but they are drawn tumbling and rolling.
class PropFigures {
public:
    PropFigures(const Viewer& viewer, const Rigs& rigs) : viewer_(viewer), rigs_(rigs) {}

    void follow();
    void add_to(Scene& scene, double lag) const;

private:
    struct Turn {
        Vec3 axis{0, 1, 0};
        double degrees = 0;
    };

    Viewer viewer_;
    const Rigs& rigs_;
    std::vector<Turn> turns_; ///< In step with World::props.
};

} // namespace kheper
