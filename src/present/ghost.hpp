#pragma once

#include "present/figure.hpp"

namespace kheper {

/// Another run, shown where it was at the session's clock. It needs only the run's track.
class Ghost {
public:
    Ghost(const Viewer& viewer, const Rigs& rigs) : viewer_(viewer), rigs_(rigs) {}

    /// Null for none.
    void show(std::shared_ptr<const Run> run);
    void follow();
    void forget() { figure_.reset(); }
    /// `lag` is how far the picture is behind the last tick, in seconds.
    void add_to(Scene& scene, double lag) const;

private:
    void add_wake(Scene& scene, double clock, double presence) const;

    Viewer viewer_;
    const Rigs& rigs_;
    std::shared_ptr<const Run> run_;
    std::optional<Figure> figure_;
    double change_ = 0; ///< From 1 to 0 after it changes shape.
};

} // namespace kheper
