#pragma once

#include "present/figures.hpp"
#include "present/tell.hpp"

#include <vector>

namespace kheper {

/// Draws where enemies' attacks are going to land: a line for a shot, a ring for a blast and a lane for a rush.
class TellFigures {
public:
    TellFigures(const Viewer& viewer, const Figures& figures) : viewer_(viewer), figures_(figures) {}

    void follow();
    void forget() { landings_.clear(); }
    void add_to(Scene& scene, double blend) const;

private:
    /// Where an explosive is to come down. Once it is thrown, that outlasts the thrower's mark.
    struct Landing {
        BodyId thrower = BodyId::none;
        Mind::Mark mark;
        double radius = 0;
    };

    void add_sight(Scene& scene, const Body& body, const Tell& tell) const;
    void add_line(Scene& scene, const Body& body, const Tell& tell, const Vec3& mark) const;
    void add_lane(Scene& scene, const Body& body, const Tell& tell, const Vec3& mark, double blend) const;
    void add_landing(Scene& scene, const Landing& landing) const;
    [[nodiscard]] Vec3 floor_under(const Vec3& place) const;
    [[nodiscard]] Vec3 end_of(const Vec3& from, const Vec3& travel) const;

    Viewer viewer_;
    const Figures& figures_;
    std::vector<Landing> landings_;
};

} // namespace kheper
