#include "present/frieze/profile_figure.hpp"

#include "present/light.hpp"

namespace kheper {
namespace {

enum DanceJoint : std::uint8_t {
    whole,
    waist,
    near_thigh,
    near_shin,
    far_thigh,
    far_shin,
    near_arm,
    near_forearm,
    far_arm,
    far_forearm,
    sink
};

constexpr double hip_height = 26;

/// In the order of DancePose.
constexpr auto step_joints = std::to_array<ProfileFigure::Joints>({
    {0, 0, 14, -4, -12, -4, 75, 85, -75, 80, 0.6}, // One palm up and one down, as on the walls.
    {0, 13, 0, 0, 0, 0, 0, 75, 0, 75, 1.5},        // The stride is added to this.
    {0, 16, 8, -14, -68, -8, 100, 5, -95, -5, 1},  // An arabesque.
    {0, 2, 78, -105, -14, -14, 165, 12, -40, -25, 0},
    {0, -4, 32, -40, -18, -42, 120, 35, -120, -35, 0},
    {0, 38, 125, -135, 115, -130, 70, 50, 55, 55, -2}, // Tucked.
    {0, 0, 7, -8, -6, -38, 97, 16, -97, -16, 0},       // Her arms spread a veil.
    {0, 52, 88, -92, -62, -14, -65, -8, -85, -6, 10},
    {0, 22, 88, -4, -84, -6, 100, 4, -110, -6, 1}, // The splits.
    {0, 0, 3, -3, -3, -6, 172, 14, -172, -14, 0},
    {180, 0, 3, -3, -3, -6, 172, 14, -172, -14, 0},
    {0, -12, 75, -85, 28, -55, 140, 18, -55, -40, 0}, // A hand and a foot on the wall.
    {0, 20, 60, -75, -48, -6, 135, 15, -70, -20, 0},
    {-28, -22, 55, -45, 25, -60, 120, 30, 70, 45, 2},
    {0, 42, 128, -140, 120, -138, 65, 60, 55, 60, -2},
});
static_assert(step_joints.size() == static_cast<std::size_t>(DancePose::fired) + 1);

DancePose airborne_step(const Motion& motion, std::optional<DancePose> flourish) {
    return flourish.value_or(motion.velocity.z > 0 ? DancePose::rise : DancePose::fall);
}

DancePose dashing_step(const Motion& motion) {
    if (motion.course.heading.z != 0) {
        return motion.course.heading.z > 0 ? DancePose::soar : DancePose::dive;
    }
    return motion.grounded ? DancePose::dash : DancePose::air_dash;
}

} // namespace

DancePose step_of(const Motion& motion, bool is_steering, std::optional<DancePose> flourish) {
    switch (motion.move) {
    case Move::dash:
    case Move::slide:
        return dashing_step(motion);
    case Move::hover:
        return DancePose::hover;
    case Move::wall_slide:
        return DancePose::cling;
    case Move::knockback:
        return DancePose::recoil;
    case Move::fired:
        return DancePose::fired;
    default:
        break;
    }
    if (!motion.grounded) {
        return airborne_step(motion, flourish);
    }
    const double speed = std::abs(motion.velocity.x);
    if (speed > 380 || (speed > 30 && !is_steering)) {
        return DancePose::skate;
    }
    return speed > 30 ? DancePose::run : DancePose::stand;
}

void ProfileFigure::follow(DancePose step, const Vec2& feet, double facing, double speed) {
    const bool is_placed = facing_ != 0 && distance(feet, feet_) < 80;
    feet_before_ = is_placed ? feet_ : feet;
    feet_ = feet;
    facing_ = facing;
    phase_ += (step == DancePose::run ? speed * 3.1 : 200) * tick_seconds;
    Joints wanted = step_joints[static_cast<std::size_t>(step)];
    if (step == DancePose::run) {
        for (const auto& [thigh, arm, offset] : {std::tuple{near_thigh, near_arm, 0}, {far_thigh, far_arm, 180}}) {
            wanted[thigh] = 14 + 56 * sin_degrees(phase_ + offset);
            wanted[thigh + 1] = -14 - 95 * std::max(cos_degrees(phase_ + offset), 0.0);
            wanted[arm] = -62 * sin_degrees(phase_ + offset);
        }
    } else if (step == DancePose::stand || step == DancePose::hover) {
        wanted[near_arm] += 6 * sin_degrees(phase_);
        wanted[far_arm] += 6 * sin_degrees(phase_);
    }
    for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
        ease(joints_[joint], wanted[joint], is_placed ? 0.016 : 1e-9);
    }
    const bool spins = step == DancePose::somersault || step == DancePose::fired;
    spin_ = wrap_degrees(spin_ + (spins ? 1150 * tick_seconds : 0));
    ease(spin_, spins ? spin_ : 0, 0.02);

    sash_.front() = feet + Vec2{-2 * facing, hip_height + 1 - joints_[sink]};
    for (std::size_t link = 1; link < sash_.size(); ++link) {
        const Vec2 breeze{-0.3 * facing, -0.3 + 0.35 * sin_degrees(phase_ * 1.5 - 70.0 * static_cast<double>(link))};
        const Vec2 drawn = is_placed ? sash_[link] + breeze - sash_[link - 1] : Vec2{-facing, -0.6};
        sash_[link] = sash_[link - 1] + Vec2{direction({drawn, 0})} * 4.6;
    }
}

/// Paints one coat of her: an outline that is wider than she is, or her own colours, or all of her in one.
class ProfileFigure::Artist {
public:
    Artist(const ProfileFigure& dancer, Painter& painter, double blend, double spread, std::optional<Paint> only)
        : figure_(dancer), joints_(dancer.joints_), painter_(painter), spread_(spread), only_(only),
          hips_(dancer.feet(blend) + Vec2{0, hip_height - joints_[sink]}) {}

    void paint() {
        const Vec2 neck = -hanging(-joints_[waist]) * 15.0;
        const Vec2 across = hanging(90 - joints_[waist]);
        veil(neck);
        arm(neck - across * 4.5, far_arm, pigment::skin * 0.86);
        leg(far_thigh, pigment::skin * 0.86);
        leg(near_thigh, pigment::skin);
        // Shoulders are seen from the front, whichever way the rest of her turns.
        shape({across * 2.6, neck + across * 5.6, neck - across * 5.6, -across * 2.6}, pigment::white);
        const double fore = std::max(joints_[near_thigh], joints_[far_thigh]);
        const double aft = std::min(joints_[near_thigh], joints_[far_thigh]);
        shape({across * 3.0, -across * 3.0, hanging(aft - 17) * 11.0, hanging((fore + aft) / 2) * 10.5,
               hanging(fore + 17) * 11.0},
              pigment::white);
        stroke(across * 2.4, -across * 2.4, 1.3, 1.3, palette::spirit);
        stroke(neck * 0.9 + across * 3.2, neck * 0.9 - across * 3.2, 2.3, 2.3, palette::gold);
        stroke(neck * 0.95 + across * 2.4, neck * 0.95 - across * 2.4, 1.2, 1.2, palette::lapis);
        head(neck + Vec2{0.6, 6});
        arm(neck + across * 4.5, near_arm, pigment::skin);
    }

private:
    static Vec2 hanging(double degrees) { return at_angle(degrees - 90); }

    /// From her own space, which is about her hips, to the wall's.
    [[nodiscard]] Vec2 placed(const Vec2& own) const {
        constexpr Vec2 pivot{0, 3};
        const Vec2 turn = at_angle(-joints_[whole] - figure_.spin_);
        const Vec2 arm = own - pivot;
        return hips_ + (pivot + Vec2{arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x}) *
                           Vec2{figure_.facing_, 1};
    }

    void stroke(const Vec2& from, const Vec2& to, double from_radius, double to_radius, const Colour& colour) {
        painter_.limb(placed(from), placed(to), from_radius + spread_, to_radius + spread_,
                      only_.value_or(Paint{colour, 1}));
    }

    void shape(std::vector<Vec2> corners, const Colour& colour) {
        std::ranges::transform(corners, corners.begin(), [&](const Vec2& corner) { return placed(corner); });
        painter_.polygon(spread_ > 0 ? outline_of(corners, spread_) : corners, only_.value_or(Paint{colour, 1}));
    }

    void leg(DanceJoint thigh, const Colour& colour) {
        const double shin = joints_[thigh] + joints_[thigh + 1];
        const Vec2 knee = hanging(joints_[thigh]) * 12.5;
        const Vec2 ankle = knee + hanging(shin) * 12.0;
        stroke({}, knee, 2.8, 1.9, colour);
        stroke(knee, ankle, 1.9, 1.1, colour);
        stroke(ankle, ankle + hanging(shin + (std::abs(shin) < 25 ? 80 : 35)) * 5.0, 1.3, 0.7, colour);
        stroke(glm::mix(knee, ankle, 0.86), glm::mix(knee, ankle, 0.88), 1.4, 1.4, palette::gold);
    }

    [[nodiscard]] std::pair<Vec2, Vec2> elbow_and_wrist(const Vec2& shoulder, DanceJoint arm) const {
        const Vec2 elbow = shoulder + hanging(joints_[arm]) * 8.5;
        return {elbow, elbow + hanging(joints_[arm] + joints_[arm + 1]) * 8.5};
    }

    void arm(const Vec2& shoulder, DanceJoint which, const Colour& colour) {
        const auto [elbow, wrist] = elbow_and_wrist(shoulder, which);
        stroke(shoulder, elbow, 1.7, 1.3, colour);
        stroke(elbow, wrist, 1.3, 1, colour);
        stroke(wrist, wrist + hanging(joints_[which]) * 3.4, 1.1, 0.6, colour);
        stroke(glm::mix(elbow, wrist, 0.75), glm::mix(elbow, wrist, 0.8), 1.35, 1.35, palette::gold);
    }

    /// Only a hover spreads her arms just so.
    void veil(const Vec2& neck) {
        const Joints& hovering = step_joints[static_cast<std::size_t>(DancePose::hover)];
        if (std::abs(joints_[near_forearm] - hovering[near_forearm]) +
                    std::abs(joints_[far_forearm] - hovering[far_forearm]) >
                5 ||
            std::abs(joints_[near_arm] - hovering[near_arm]) > 14) {
            return;
        }
        for (const DanceJoint which : {near_arm, far_arm}) {
            const Vec2 wrist = elbow_and_wrist(neck + Vec2{which == near_arm ? 4.5 : -4.5, 0}, which).second;
            shape({neck, wrist * Vec2{1.15, 1}, {wrist.x * 0.95, 5}, {wrist.x * 0.5, -1}, {}}, palette::spirit);
        }
    }

    void head(const Vec2& middle) {
        stroke(middle, middle - Vec2{0.4, 5}, 1.5, 1.5, pigment::skin);
        stroke(middle + Vec2{0.6, 0.4}, middle + Vec2{1.2, -1}, 3.6, 2.9, pigment::skin);
        shape({middle + Vec2{3.6, 1.6}, middle + Vec2{5.4, -0.8}, middle + Vec2{3.4, -1.4}}, pigment::skin);
        stroke(middle + Vec2{-2.2, 1.4}, middle + Vec2{-2.8, -4.2}, 3.4, 2.8, pigment::ink);
        stroke(middle + Vec2{-1, 3}, middle + Vec2{2.2, 3.2}, 2.3, 1.7, pigment::ink);
        stroke(middle + Vec2{-5, 2}, middle + Vec2{3.4, 2.9}, 0.6, 0.6, palette::gold);
        stroke(middle + Vec2{1.6, 0.3}, middle + Vec2{2.7, 0.3}, 0.8, 0.6, pigment::white);
        stroke(middle + Vec2{2.5, 0.3}, middle + Vec2{2.5, 0.3}, 0.55, 0.55, pigment::ink);
    }

    const ProfileFigure& figure_;
    const Joints& joints_;
    Painter& painter_;
    double spread_;
    std::optional<Paint> only_;
    Vec2 hips_;
};

void ProfileFigure::paint(Painter& painter, double blend) const {
    constexpr double outline = 1.1;
    const Vec2 lag = feet(blend) - feet_;
    for (const bool is_outline : {true, false}) {
        for (std::size_t link = 1; link < sash_.size(); ++link) {
            const double radius = 1 + 0.17 * static_cast<double>(link) + (is_outline ? outline : 0);
            painter.limb(sash_[link - 1] + lag, sash_[link] + lag, radius, radius,
                         {is_outline ? pigment::ink : palette::spirit, 1});
        }
    }
    Artist(*this, painter, blend, outline, Paint{pigment::ink, 1}).paint();
    Artist(*this, painter, blend, 0, std::nullopt).paint();
}

void ProfileFigure::paint_shadow(Painter& painter, double blend, const Paint& paint) const {
    Artist(*this, painter, blend, 0.4, paint).paint();
}

} // namespace kheper
