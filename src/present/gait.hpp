// Legs that walk by themselves. A foot stays planted until its rest point has gone too far, then swings there on an
// arc. The legs are in two alternating groups (for six, an insect's tripods), and one group is always down.
#pragma once

#include "model/skeleton.hpp"
#include "sim/world.hpp"

namespace kheper {

class Gait {
public:
    struct Foot {
        Vec3 position{};
        Vec3 lifted_at{};
        Vec3 target{}; ///< Where it stands, or will land.
        bool planted = false;
    };

    /// `skeleton` must outlive it. `scale` is the multiplier on the size of the model.
    explicit Gait(const Skeleton& skeleton, double scale = 1)
        : legs_(skeleton.plants_feet ? std::span(skeleton.legs) : std::span<const Leg>()), feet_(legs_.size()),
          scale_(scale) {}

    /// To be called after every tick.
    void follow(const Body& body, const Level& level, const World& world);

    [[nodiscard]] std::span<const Leg> legs() const { return legs_; }
    [[nodiscard]] std::span<const Foot> feet() const { return feet_; }
    /// The up of a shell that lies parallel to its feet.
    [[nodiscard]] const Vec3& shell_up() const { return shell_up_; }

private:
    void tilt_shell(const Vec3& centre, bool grounded);

    std::span<const Leg> legs_;
    std::vector<Foot> feet_;
    double scale_;
    Vec3 shell_up_ = up;
    bool walking_ = false; ///< On the ground, as of the last tick.
    int swinging_ = -1;    ///< A group, or none.
    int last_group_ = 0;
    double swung_ = 0; ///< From 0 to 1.
};

} // namespace kheper
