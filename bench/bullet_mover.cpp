#include "field.hpp"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <deque>

namespace kheper {
namespace {

btVector3 to_bullet(const Vec3& units) {
    const glm::vec3 metres = units * metres_per_unit;
    return {metres.x, metres.y, metres.z};
}

btScalar to_bullet(double units) {
    return static_cast<btScalar>(units * metres_per_unit);
}

/// Bullet's btKinematicCharacterController, as a capsule of the vessel's size that ignores the other runners.
class BulletMover {
public:
    explicit BulletMover(const Field& field)
        : field_(field),
          capsule_(to_bullet(field.moves.size.width / 2), to_bullet(field.moves.size.height - field.moves.size.width)) {
        broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
        world_.setForceUpdateAllAabbs(false);
        add_solid({Field::floor});
        for (const Field::Obstacle& obstacle : field.obstacles) {
            add_solid(obstacle);
        }
        for (const Vec3& feet : field.starts) {
            add_runner(feet);
        }
    }

    void tick(Ticks tick) {
        world_.updateAabbs();
        world_.computeOverlappingPairs();
        for (int runner = 0; runner < Field::runners; ++runner) {
            const Command& command = field_.command(tick, runner);
            btKinematicCharacterController& controller = controllers_[runner];
            controller.setWalkDirection(
                to_bullet(heading_of(command.aim().yaw) * field_.moves.run.speed * tick_seconds));
            if (command.buttons.has(Button::jump) && controller.onGround()) {
                controller.jump(to_bullet(up * std::sqrt(2 * field_.moves.air.gravity * field_.moves.jump.height)));
            }
            controller.updateAction(&world_, static_cast<btScalar>(tick_seconds));
        }
    }

    [[nodiscard]] Vec3 position(int runner) const {
        const btVector3& at = ghosts_[runner].getWorldTransform().getOrigin();
        return Vec3{at.x(), at.y(), at.z()} / metres_per_unit;
    }

    [[nodiscard]] bool is_grounded(int runner) const { return controllers_[runner].onGround(); }

private:
    void add_solid(const Field::Obstacle& obstacle) {
        btCollisionObject& solid = solids_.emplace_back();
        const Vec3 centre = obstacle.bounds.centre();
        if (obstacle.is_ramp) {
            btConvexHullShape& hull = hulls_.emplace_back();
            for (const Vec3& corner : obstacle.corners()) {
                hull.addPoint(to_bullet(corner - centre));
            }
            solid.setCollisionShape(&hull);
        } else {
            solid.setCollisionShape(&boxes_.emplace_back(to_bullet(obstacle.bounds.size() / 2.0)));
        }
        solid.setWorldTransform(btTransform(btQuaternion::getIdentity(), to_bullet(centre)));
        world_.addCollisionObject(&solid, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::CharacterFilter);
        solid.setActivationState(ISLAND_SLEEPING);
    }

    void add_runner(const Vec3& feet) {
        const Moveset& moves = field_.moves;
        btPairCachingGhostObject& ghost = ghosts_.emplace_back();
        ghost.setCollisionShape(&capsule_);
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        auto& controller = controllers_.emplace_back(&ghost, &capsule_, to_bullet(moves.size.step), btVector3(0, 0, 1));
        controller.setGravity(to_bullet(-up * moves.air.gravity));
        ghost.setWorldTransform(
            btTransform(btQuaternion::getIdentity(), to_bullet(feet + up * (moves.size.height / 2 + 2))));
        world_.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
    }

    const Field& field_;
    btCapsuleShapeZ capsule_;
    std::deque<btBoxShape> boxes_;
    std::deque<btConvexHullShape> hulls_;
    std::deque<btCollisionObject> solids_;
    std::deque<btPairCachingGhostObject> ghosts_;
    std::deque<btKinematicCharacterController> controllers_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btGhostPairCallback ghost_pairs_;
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

BENCHMARK(measure<BulletMover>)->Name("Mover/Bullet")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
