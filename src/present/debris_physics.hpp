// Loose pieces under Bullet's physics. They meet the level and its machines, and nothing in the world feels them.
#pragma once

#include "sim/world.hpp"

#include <glm/gtc/quaternion.hpp>

#include <map>

class btCollisionObject; // NOLINT(readability-identifier-naming): Bullet's name

namespace kheper {

class DebrisPhysics {
public:
    /// A box that tumbles for as long as it is held, which must not be longer than the physics lasts.
    class Piece;
    using PiecePtr = std::shared_ptr<Piece>;

    struct Throw {
        Vec3 size{};
        Vec3 centre{};
        glm::dquat turn{1, 0, 0, 0};
        Vec3 velocity{};
        Vec3 spin{}; ///< Radians a second about each axis.
    };

    explicit DebrisPhysics(const Level& level);
    DebrisPhysics(const DebrisPhysics&) = delete;
    DebrisPhysics& operator=(const DebrisPhysics&) = delete;
    ~DebrisPhysics();

    PiecePtr add(const Throw& thrown);
    /// To be called after every tick.
    void follow(const World& world);
    /// Throws all within `radius` away from `centre`, the nearest at `speed`. A negative speed draws them in.
    void blow(const Vec3& centre, double radius, double speed);

    /// From its own space, centred on it, as it was `lag` seconds ago.
    static glm::dmat4 place_of(const Piece& piece, double lag);

private:
    struct Physics;
    struct Obstacle;

    void meet(const HullTree& solids, const Box& region, int machine);

    const Level& level_;
    std::unique_ptr<Physics> physics_;
    /// Made when a piece first comes near, since most of a level never sees one.
    std::map<const Hull*, std::unique_ptr<Obstacle>> obstacles_;
};

} // namespace kheper
