#include "present/debris_physics.hpp"

#include "level/collision/polyhedron.hpp"

#include <btBulletDynamicsCommon.h>

#include <memory_resource>

namespace kheper {
namespace {

constexpr double units_a_metre = 32; // Bullet's tolerances are for metres.
constexpr short piece_group = 2;
constexpr short obstacle_group = 1;

btVector3 in_metres(const Vec3& v) {
    const glm::vec3 metres{v / units_a_metre};
    return {metres.x, metres.y, metres.z};
}

Vec3 in_units(const btVector3& v) {
    return Vec3{v.x(), v.y(), v.z()} * units_a_metre;
}

} // namespace

struct DebrisPhysics::Physics {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
    std::vector<btRigidBody*> pieces;
    std::pmr::unsynchronized_pool_resource room_for_pieces;
};

struct DebrisPhysics::Obstacle {
    btConvexHullShape shape;
    btCollisionObject object;
    Vec3 centre{};
    int machine = -1;
};

class DebrisPhysics::Piece {
public:
    Piece(Physics& physics, const Throw& thrown)
        : physics_(physics), shape_(in_metres(glm::max(thrown.size * 0.42, 1.4))),
          body(1, nullptr, &shape_, inertia_of(shape_)) {
        const glm::quat turn{thrown.turn};
        body.setCenterOfMassTransform(btTransform({turn.x, turn.y, turn.z, turn.w}, in_metres(thrown.centre)));
        body.setLinearVelocity(in_metres(thrown.velocity));
        body.setAngularVelocity(in_metres(thrown.spin * units_a_metre));
        body.setRestitution(0.35F);
        body.setFriction(0.7F);
        body.setDamping(0.05F, 0.25F);
        body.setCcdMotionThreshold(0.1F);
        body.setCcdSweptSphereRadius(0.03F);
        physics.world.addRigidBody(&body, piece_group, obstacle_group);
        physics.pieces.push_back(&body);
    }
    Piece(const Piece&) = delete;
    Piece& operator=(const Piece&) = delete;
    ~Piece() {
        physics_.world.removeRigidBody(&body);
        std::erase(physics_.pieces, &body);
    }

private:
    static btVector3 inertia_of(const btBoxShape& shape) {
        btVector3 inertia;
        shape.calculateLocalInertia(1, inertia);
        return inertia;
    }

    Physics& physics_;
    btBoxShape shape_;

public:
    btRigidBody body;
};

DebrisPhysics::DebrisPhysics(const Level& level) : level_(level), physics_(std::make_unique<Physics>()) {
    physics_->world.setGravity(in_metres(up * -1000.0));
    physics_->world.setForceUpdateAllAabbs(false);
    physics_->world.getSolverInfo().m_numIterations = 4;
}

DebrisPhysics::~DebrisPhysics() {
    for (const auto& [hull, obstacle] : obstacles_) {
        physics_->world.removeCollisionObject(&obstacle->object);
    }
}

DebrisPhysics::PiecePtr DebrisPhysics::add(const Throw& thrown) {
    return std::allocate_shared<Piece>(std::pmr::polymorphic_allocator<>(&physics_->room_for_pieces), *physics_,
                                       thrown);
}

void DebrisPhysics::meet(const HullTree& solids, const Box& region, int machine) {
    solids.near(region, [&](const Hull& hull) {
        if ((hull.contents & contents::stops_shots) == 0 || obstacles_.contains(&hull)) {
            return;
        }
        std::vector<Plane> planes;
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 normal{axis == 0, axis == 1, axis == 2};
            planes.insert(planes.end(), {{normal, hull.bounds.max[axis]}, {-normal, -hull.bounds.min[axis]}});
        }
        std::ranges::transform(hull.slants, std::back_inserter(planes), &Slant::plane);
        Obstacle& obstacle = *(obstacles_[&hull] = std::make_unique<Obstacle>());
        obstacle.centre = hull.bounds.centre();
        obstacle.machine = machine;
        for (const Facet& facet : carve(planes)) {
            for (const Vec3& corner : facet.corners) {
                obstacle.shape.addPoint(in_metres(corner - obstacle.centre), false);
            }
        }
        obstacle.shape.setMargin(0.01F);
        obstacle.shape.recalcLocalAabb();
        obstacle.object.setCollisionShape(&obstacle.shape);
        obstacle.object.getWorldTransform().setOrigin(in_metres(obstacle.centre));
        obstacle.object.setRestitution(1);
        obstacle.object.setFriction(1);
        obstacle.object.setActivationState(ISLAND_SLEEPING);
        physics_->world.addCollisionObject(&obstacle.object, obstacle_group, piece_group);
    });
}

void DebrisPhysics::follow(const World& world) {
    if (physics_->pieces.empty()) {
        return;
    }
    for (btRigidBody* piece : physics_->pieces) {
        const Vec3 centre = in_units(piece->getCenterOfMassPosition());
        const Box region = Box{centre, centre}.grown(56);
        if (piece->isActive()) {
            meet(level_.solids, region, -1);
        }
        for (int machine = 0; machine < std::ssize(world.machines); ++machine) {
            const MachineState& state = world.machines[machine];
            if (level_.machine_reaches[machine].touches(region) && (piece->isActive() || state.moving)) {
                piece->setActivationState(ACTIVE_TAG);
                meet(level_.machines[machine].solids, region.moved(-state.offset), machine);
            }
        }
    }
    for (const auto& [hull, obstacle] : obstacles_) {
        if (obstacle->machine >= 0) {
            const MachineState& state = world.machines[obstacle->machine];
            const Vec3 out_of_the_way = up * (state.removed ? -4 * farthest_coordinate : 0);
            obstacle->object.getWorldTransform().setOrigin(in_metres(obstacle->centre + state.offset + out_of_the_way));
            physics_->world.updateSingleAabb(&obstacle->object);
        }
    }
    physics_->world.stepSimulation(static_cast<float>(tick_seconds), 0);
}

void DebrisPhysics::blow(const Vec3& centre, double radius, double speed) {
    for (btRigidBody* piece : physics_->pieces) {
        const Vec3 line = in_units(piece->getCenterOfMassPosition()) - centre;
        if (const double strength = 1 - length(line) / radius; strength > 0) {
            const Vec3 push = (direction(line) * speed + up * std::abs(speed) * 0.6) * strength;
            piece->activate();
            piece->setLinearVelocity(piece->getLinearVelocity() + in_metres(push));
            piece->setAngularVelocity(piece->getAngularVelocity() + in_metres(cross(up, push)));
        }
    }
}

glm::dmat4 DebrisPhysics::place_of(const Piece& piece, double lag) {
    const btQuaternion turn = piece.body.getOrientation();
    glm::dmat4 place = glm::mat4_cast(glm::dquat(turn.w(), turn.x(), turn.y(), turn.z()));
    place[3] = {in_units(piece.body.getCenterOfMassPosition()) - in_units(piece.body.getLinearVelocity()) * lag, 1};
    return place;
}

} // namespace kheper
