#pragma once

#include "present/figures.hpp"

#include <vector>

namespace kheper {

/// Draws what is round and between bodies: a ward's shell, the beacon of one that can be taken, the reach of a husk's
/// burst, a surge's lightning, and the links from a healer to its allies.
class Auras {
public:
    Auras(const Viewer& viewer, const Figures& figures) : viewer_(viewer), figures_(figures) {}

    void follow();
    void forget() { links_.clear(); }
    /// `unseen` is the body that the camera is in.
    void add_to(Scene& scene, double blend, BodyId unseen) const;

private:
    struct Link {
        BodyId from = BodyId::none;
        BodyId to = BodyId::none;
        bool heals = false;
        Ticks left = 0;
    };

    void add_shell(Scene& scene, const Body& body, const Figure& figure, const Box& box) const;
    void add_beacon(Scene& scene, const Body& body, const Box& box) const;
    void add_fuse(Scene& scene, const Body& body, const Box& box) const;
    void add_link(Scene& scene, const Link& link, double blend) const;

    Viewer viewer_;
    const Figures& figures_;
    std::vector<Link> links_;
};

} // namespace kheper
