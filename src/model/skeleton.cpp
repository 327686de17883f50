#include "model/skeleton.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace kheper {
namespace {

std::vector<Leg> legs_with(const std::vector<Joint>& joints, Bone::Role lower) {
    std::vector<Leg> legs;
    for (int index = 1; index < std::ssize(joints) && legs.size() < most_legs; ++index) {
        if (const Joint& joint = joints[index]; joint.role == lower && joint.parent > 0) {
            legs.push_back({joint.parent, index, joint.tip});
        }
    }
    std::ranges::sort(legs, {},
                      [](const Leg& leg) { return std::tuple(-std::round(leg.rest.x * 8), -leg.rest.y, leg.lower); });
    for (int index = 0; index < std::ssize(legs); ++index) {
        legs[index].group = (index / 2 + index) % 2;
    }
    return legs;
}

} // namespace

glm::mat4 Transform::matrix() const {
    const glm::mat3 axes = glm::mat3_cast(turn);
    return {glm::vec4{axes[0] * scale.x, 0}, glm::vec4{axes[1] * scale.y, 0}, glm::vec4{axes[2] * scale.z, 0},
            glm::vec4{shift, 1}};
}

Transform between(const Transform& from, const Transform& to, float share) {
    const float way = glm::dot(from.turn, to.turn) < 0 ? -share : share;
    return {glm::mix(from.shift, to.shift, share), glm::normalize(from.turn * (1 - share) + to.turn * way),
            glm::mix(from.scale, to.scale, share)};
}

int Skeleton::find(Bone::Role role) const {
    const auto found = std::ranges::find(joints, role, &Joint::role);
    return found != joints.end() ? static_cast<int>(found - joints.begin()) : -1;
}

void Skeleton::settle() {
    legs = legs_with(joints, Bone::Role::tibia);
    plants_feet = legs.size() > 1;
    if (!plants_feet) {
        legs = track_count > 0 ? legs_with(joints, Bone::Role::shin) : std::vector<Leg>();
    }
    joints.front().is_above_waist = find(Bone::Role::spine) < 0;
    for (int index = 1; index < std::ssize(joints); ++index) {
        Joint& joint = joints[index];
        const Joint& parent = joints[joint.parent];
        const auto leg = std::ranges::find(legs, index, &Leg::upper);
        joint.leg = leg != legs.end() ? static_cast<int>(leg - legs.begin()) : parent.leg;
        joint.is_below_knee =
            joint.leg >= 0 && leg == legs.end() && (parent.is_below_knee || legs[joint.leg].lower == index);
        joint.is_above_waist = parent.is_above_waist || joint.role == Bone::Role::spine;
    }
}

Bone::Role role_named(std::string_view name) {
    const std::string whole = lower_case(name.substr(name.rfind(':') + 1));
    const std::vector<std::string_view> words = split(whole, "._ 0123456789");
    if (words.empty() || std::ranges::count(words, "end") > 0) {
        return Bone::Role::fixed;
    }
    // The last word that is not a side: `fore_tibia.L` is a tibia.
    const std::string_view word = words.size() > 1 && words.back().size() == 1 ? words[words.size() - 2] : words.back();
    if (word == "head" || word == "chest") {
        return word == "head" ? Bone::Role::neck : Bone::Role::spine;
    }
    const auto& roles = enum_strings<Bone::Role>();
    const auto role = std::ranges::find(roles, word);
    return role != roles.end() ? static_cast<Bone::Role>(role - roles.begin()) : Bone::Role::fixed;
}

bool names_left(std::string_view name) {
    const std::string whole = lower_case(name);
    return whole.ends_with(".l") || whole.ends_with("_l");
}

Vec3 knee_between(const Vec3& hip, const Vec3& foot, double upper, double lower, const Vec3& pole) {
    const double reach = std::max(distance(hip, foot), 1e-6);
    const Vec3 line = (foot - hip) / reach;
    if (reach >= upper + lower) {
        return hip + line * reach * upper / std::max(upper + lower, 1e-6);
    }
    const double along = std::clamp((upper * upper - lower * lower + reach * reach) / (2 * reach), -upper, upper);
    return hip + line * along + direction(along_plane(pole, line)) * std::sqrt(upper * upper - along * along);
}

} // namespace kheper
