#include "model/sketch.hpp"

#include "core/angles.hpp"
#include "level/collision/polyhedron.hpp"
#include "model/points.hpp"

#include <glm/gtx/euler_angles.hpp>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace kheper {
namespace {

/// Upright, with its centre at the origin. Every sharp edge is cut back, so that it catches the light.
Polyhedron shape_of(const Part& part, const Vec3& size) {
    const int sides = part.shape == Part::Shape::block ? 4 : 12;
    const Vec3 half = size / 2.0;
    std::vector<Plane> planes{{up, half.z}, {-up, half.z}};
    for (int side = 0; side < sides; ++side) {
        const Vec3 out = heading_of(360.0 * side / sides);
        const Vec3 normal = direction((out + up * (1 - part.taper) / 2.0) / half);
        planes.push_back(plane_through((out - up) * half, normal));
    }
    const double bevel = std::min(0.1 * std::min({size.x, size.y, size.z}), 0.5);
    const auto cut_between = [&](std::size_t a, std::size_t b) {
        const Vec3 sum = planes[a].normal + planes[b].normal;
        planes.push_back({direction(sum), (planes[a].offset + planes[b].offset) / length(sum) - bevel});
    };
    for (int side = 0; side < sides; ++side) {
        cut_between(0, 2 + side);
        cut_between(1, 2 + side);
        if (part.shape == Part::Shape::block) {
            cut_between(2 + side, 2 + (side + 1) % sides);
        }
    }
    return carve(planes);
}

glm::dmat3 orientation_of(const Part& part) {
    const Vec3 angles = glm::radians(part.turn);
    const glm::dmat3 turn{glm::eulerAngleZYX(angles.z, angles.y, angles.x)};
    const Vec3 z = direction(part.along);
    if (z == Vec3{}) {
        return turn;
    }
    const Vec3 y = direction(along_plane(std::abs(z.y) > 0.99 ? up : Vec3{0, 1, 0}, z));
    return glm::dmat3{cross(y, z), y, z} * turn;
}

Vec3 extent_of_part(const Part& part) {
    return {part.size.x, part.size.y, part.along == Vec3{} ? part.size.z : length(part.along)};
}

Vec3 flip_for(bool mirrored) {
    return {1, mirrored ? -1 : 1, 1};
}

void add_part(Polygons<ModelPoint>& polygons, const Part& part, bool mirrored, int joint) {
    const glm::dmat3 orientation = orientation_of(part);
    const glm::vec3 colour = glm::pow(part.colour, Vec3{2.2});
    ModelPoint point{.colour = packed_colour(colour),
                     .glow = packed_glow(colour * static_cast<float>(part.glow)),
                     .finish = packed({part.metal, 0.85 - 0.6 * part.gloss, 0, 0}),
                     .limbs = {joint, 0, 0, 0}};
    std::vector<ModelPoint> corners;
    for (const Facet& facet : shape_of(part, extent_of_part(part))) {
        corners.clear();
        set_normal(point, orientation * facet.plane.normal * flip_for(mirrored));
        for (const Vec3& corner : facet.corners) {
            // Each facet finds its corners for itself, and they must meet exactly.
            const Vec3 position = (part.at + part.along / 2.0 + orientation * corner) * flip_for(mirrored);
            point.position = glm::round(position * 512.0 + 0.123) / 512.0 + 0.0;
            corners.push_back(point);
        }
        if (mirrored) {
            std::ranges::reverse(corners);
        }
        polygons.add(corners);
    }
}

class Sketcher {
public:
    Sketcher(Model& model, const ModelDef& def) : model_(model), def_(def), joints_(model.skeleton.joints) {}

    void add(int index, bool mirrored) {
        const Bone& bone = def_.bones[index];
        // On a file, a bone is made only to carry parts, or to hold something that none of the file's would.
        const bool is_socket =
            bone.role == Bone::Role::gun || bone.role == Bone::Role::muzzle || bone.role == Bone::Role::melee;
        if (!def_.file.empty() && bone.parts.empty() && in_file(index, mirrored) < 0 &&
            (!is_socket || model_.skeleton.find(bone.role) >= 0)) {
            return;
        }
        const int joint = joint_for(index, mirrored);
        for (const Part& part : bone.parts) {
            add_part(model_.mesh.polygons, part, mirrored, joint);
            if (part.paired) {
                add_part(model_.mesh.polygons, part, !mirrored, joint);
            }
        }
    }

private:
    /// The file's joint of that bone's name. Of a pair, it is the one on the bone's side.
    [[nodiscard]] int in_file(int index, bool mirrored) const {
        const std::string& name = def_.bone_names[index];
        const bool is_left = (def_.bones[index].pivot.y >= 0) != mirrored;
        const auto found = std::ranges::find_if(joints_, [&](const Joint& joint) {
            return !joint.is_sketched &&
                   (joint.name == name || (def_.bones[index].paired && joint.name == name + (is_left ? ".L" : ".R")));
        });
        return found != joints_.end() ? static_cast<int>(found - joints_.begin()) : -1;
    }

    int joint_for(int index, bool mirrored) {
        if (index < 0) {
            return 0;
        }
        const Bone& bone = def_.bones[index];
        mirrored = mirrored && bone.paired;
        if (const int known = in_file(index, mirrored); known >= 0) {
            joints_[known].role = bone.role == Bone::Role::fixed ? joints_[known].role : bone.role;
            return known;
        }
        if (const auto made = made_.find({index, mirrored}); made != made_.end()) {
            return made->second;
        }
        const int parent = joint_for(bone.parent, mirrored);
        if (joints_.size() == most_joints) {
            throw BadInput({"models/" + def_.name + ".toml", 0, "has more than 255 bones, counting both of each pair"});
        }
        joints_.push_back({.name = def_.bone_names[index],
                           .parent = parent,
                           .role = bone.role,
                           .pivot = bone.pivot * flip_for(mirrored),
                           .tip = bone.tip * flip_for(mirrored),
                           .is_twin = mirrored,
                           .offbeat = bone.offbeat,
                           .is_sketched = true});
        return made_[{index, mirrored}] = static_cast<int>(joints_.size()) - 1;
    }

    Model& model_;
    const ModelDef& def_;
    std::vector<Joint>& joints_;
    std::map<std::pair<int, bool>, int> made_;
};

} // namespace

void add_sketch(Model& model, const ModelDef& def) {
    Sketcher sketcher(model, def);
    for (int bone = 0; bone < std::ssize(def.bones); ++bone) {
        sketcher.add(bone, false);
        if (def.bones[bone].paired) {
            sketcher.add(bone, true);
        }
    }
}

} // namespace kheper
