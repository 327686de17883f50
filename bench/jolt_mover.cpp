#include "field.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace kheper {
namespace {

JPH::Vec3 to_jolt(const Vec3& units) {
    const glm::vec3 metres = units * metres_per_unit;
    return {metres.x, metres.y, metres.z};
}

float to_jolt(double units) {
    return static_cast<float>(units * metres_per_unit);
}

struct JoltLibrary {
    JoltLibrary() {
        static const bool registered = [] {
            JPH::RegisterDefaultAllocator();
            static JPH::Factory factory;
            JPH::Factory::sInstance = &factory;
            JPH::RegisterTypes();
            return true;
        }();
        static_cast<void>(registered);
    }
};

/// Jolt's CharacterVirtual, as a capsule of the vessel's size that climbs stairs, sticks to the floor and ignores the
/// other runners.
class JoltMover : JoltLibrary {
public:
    explicit JoltMover(const Field& field) : field_(field) {
        layers_.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
        system_.Init(4096, 0, 1024, 1024, layers_, any_layer_, any_pair_);
        add_solid({Field::floor});
        for (const Field::Obstacle& obstacle : field.obstacles) {
            add_solid(obstacle);
        }
        system_.OptimizeBroadPhase();

        const Moveset::Size& size = field.moves.size;
        const JPH::Ref<JPH::Shape> capsule =
            new JPH::CapsuleShape(to_jolt(size.height - size.width) / 2, to_jolt(size.width) / 2);
        JPH::CharacterVirtualSettings settings;
        settings.mShape = new JPH::RotatedTranslatedShape(
            to_jolt(up * size.height / 2.0), JPH::Quat::sRotation(JPH::Vec3::sAxisX(), JPH::JPH_PI / 2), capsule);
        settings.mUp = JPH::Vec3::sAxisZ();
        settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisZ(), -to_jolt(size.width) / 2);
        settings.mMaxSlopeAngle = JPH::DegreesToRadians(static_cast<float>(size.steepest_slope));
        for (const Vec3& feet : field.starts) {
            runners_.emplace_back(
                new JPH::CharacterVirtual(&settings, to_jolt(feet), JPH::Quat::sIdentity(), &system_));
        }
        stairs_.mWalkStairsStepUp = to_jolt(up * size.step);
        stairs_.mStickToFloorStepDown = to_jolt(-up * size.step);
    }

    void tick(Ticks tick) {
        const Moveset& moves = field_.moves;
        const JPH::Vec3 gravity = to_jolt(-up * moves.air.gravity);
        const float jump_speed = to_jolt(std::sqrt(2 * moves.air.gravity * moves.jump.height));
        for (int runner = 0; runner < Field::runners; ++runner) {
            const Command& command = field_.command(tick, runner);
            JPH::CharacterVirtual& character = *runners_[runner];
            JPH::Vec3 velocity = to_jolt(heading_of(command.aim().yaw) * moves.run.speed);
            const float rise = character.GetLinearVelocity().GetZ();
            const bool stands = is_grounded(runner) && rise < 0.1F;
            const float spring = command.buttons.has(Button::jump) ? jump_speed : 0;
            velocity.SetZ(stands ? spring : rise);
            character.SetLinearVelocity(velocity + gravity * float{tick_seconds});
            character.ExtendedUpdate(float{tick_seconds}, gravity, stairs_, {}, {}, {}, {}, allocator_);
        }
    }

    [[nodiscard]] Vec3 position(int runner) const {
        const JPH::RVec3 at = runners_[runner]->GetPosition();
        return Vec3{at.GetX(), at.GetY(), at.GetZ()} / metres_per_unit;
    }

    [[nodiscard]] bool is_grounded(int runner) const {
        return runners_[runner]->GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround;
    }

private:
    void add_solid(const Field::Obstacle& obstacle) {
        const Vec3 centre = obstacle.bounds.centre();
        JPH::Array<JPH::Vec3> corners;
        for (const Vec3& corner : obstacle.corners()) {
            corners.push_back(to_jolt(corner - centre));
        }
        const JPH::Ref<JPH::Shape> shape =
            obstacle.is_ramp ? JPH::ConvexHullShapeSettings(corners).Create().Get()
                             : JPH::BoxShapeSettings(to_jolt(obstacle.bounds.size() / 2.0)).Create().Get();
        system_.GetBodyInterface().CreateAndAddBody(
            {shape.GetPtr(), to_jolt(centre), JPH::Quat::sIdentity(), JPH::EMotionType::Static, 0},
            JPH::EActivation::DontActivate);
    }

    const Field& field_;
    JPH::TempAllocatorImpl allocator_{std::size_t{1} << 20U};
    JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter any_layer_;
    JPH::ObjectLayerPairFilter any_pair_;
    JPH::PhysicsSystem system_;
    JPH::CharacterVirtual::ExtendedUpdateSettings stairs_;
    std::vector<JPH::Ref<JPH::CharacterVirtual>> runners_;
};

BENCHMARK(measure<JoltMover>)->Name("Mover/Jolt")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kheper
