#include "present/frieze/painting_presenter.hpp"

#include "present/frieze/fixtures.hpp"

namespace kheper {
namespace {

constexpr Ticks after_image_life = 30;
constexpr Ticks fleck_life = 40;
constexpr Colour deep_spirit = palette::spirit * 0.72; // Turquoise itself is lost on pale plaster.

} // namespace

PaintingPresenter::PaintingPresenter(const Viewer& viewer, const MaterialPainter& painter)
    : viewer_(viewer), wall_(viewer.level(), viewer.defs(), painter) {
    cut();
}

void PaintingPresenter::cut() {
    camera_.cut(viewer_);
    figure_ = {};
    ghost_ = {};
    follow_backward();
}

void PaintingPresenter::follow_backward() {
    after_images_.clear();
    flecks_.clear();
    flourish_left_ = 0;
    camera_.follow(viewer_, -1);
    follow();
}

void PaintingPresenter::show_ghost(std::shared_ptr<const Run> run) {
    ghost_run_ = std::move(run);
    follow_ghost();
}

void PaintingPresenter::spray(const Vec2& at, const Vec2& way, int count, const Colour& colour) {
    for (int fleck = 0; fleck < count; ++fleck) {
        flecks_.push_back({at, way + random_.in_disc() * 110.0, random_.between(2, 4.5), colour});
    }
}

void PaintingPresenter::hear(const Event& event) {
    const Vec2 feet = on_wall(event.position);
    const Vec2 waist = feet + Vec2{0, 24};
    const auto flourish = [&](DancePose step, double seconds) {
        flourish_ = step;
        flourish_left_ = to_ticks(seconds);
    };
    switch (event.type) {
    case Event::Type::jump:
    case Event::Type::land:
        spray(feet, {0, 50}, event.type == Event::Type::jump || event.as<payload::Speed>().speed > 300 ? 6 : 0,
              pigment::white);
        flourish_left_ = 0;
        break;
    case Event::Type::double_jump:
        flecks_.push_back({.position = feet, .radius = 6, .colour = deep_spirit, .growth = 90});
        flourish(DancePose::somersault, 0.31);
        break;
    case Event::Type::wall_jump:
        spray(feet, on_wall(viewer_.body().motion.states.wall.plane.normal) * 60.0, 7, pigment::white);
        flourish(DancePose::kick, 0.16);
        break;
    case Event::Type::knockback:
        spray(waist, {}, 14, palette::harm);
        break;
    case Event::Type::teleport:
    case Event::Type::respawn:
    case Event::Type::bump:
    case Event::Type::cannon:
    case Event::Type::boost:
    case Event::Type::split:
        flecks_.push_back({.position = waist, .radius = 14, .colour = palette::gold, .growth = 190});
        spray(waist, on_wall(direction(viewer_.body().motion.velocity)) * 120.0, 12, palette::gold);
        break;
    default:
        break;
    }
}

void PaintingPresenter::follow_figure() {
    const Body& body = viewer_.body();
    const Motion& motion = body.motion;
    const DancePose step =
        step_of(motion, body.command.ahead != 0, flourish_left_ > 0 ? std::optional(flourish_) : std::nullopt);
    // She goes the way that a kick or an air dash takes her, whatever is held.
    const bool is_carried = (step == DancePose::kick || step == DancePose::air_dash) && motion.velocity.x != 0;
    const double facing = is_carried ? std::copysign(1, motion.velocity.x) : facing_of(body.facing);
    const bool is_swift = motion.move == Move::dash || motion.move == Move::fired || std::abs(motion.velocity.x) > 450;
    if (is_swift && viewer_.clock() % 6 == 0) {
        after_images_.push_back({figure_});
    }
    if ((step == DancePose::dash || step == DancePose::cling) && viewer_.clock() % 5 == 0) {
        spray(on_wall(motion.position) + Vec2{facing * (step == DancePose::dash ? -12 : 12), 3}, {0, 60}, 1,
              pigment::white);
    }
    figure_.follow(step, on_wall(motion.position), facing, std::abs(motion.velocity.x));
}

void PaintingPresenter::follow_ghost() {
    if (!ghost_run_) {
        return;
    }
    const GhostPose runner = ghost_run_->recording.track.pose_at(viewer_.clock());
    Motion motion{.velocity = runner.velocity,
                  .move = runner.posture == PoseSample::Posture::low ? Move::dash : Move::free,
                  .grounded = runner.posture != PoseSample::Posture::air};
    motion.course.heading.z = std::abs(runner.velocity.x) < 50 ? runner.velocity.z : 0;
    ghost_.follow(step_of(motion, true, std::nullopt), on_wall(runner.feet), facing_of(runner.aim.yaw),
                  std::abs(runner.velocity.x));
}

void PaintingPresenter::follow() {
    count_down(flourish_left_);
    for (const Event& event : viewer_.events()) {
        if (viewer_.is_in(event.body)) {
            hear(event);
        }
    }
    for (Fleck& fleck : flecks_) {
        fleck.position += fleck.velocity * tick_seconds;
        fleck.velocity *= 0.96;
    }
    std::erase_if(flecks_, [](Fleck& fleck) { return ++fleck.age >= fleck_life; });
    std::erase_if(after_images_, [](AfterImage& image) { return ++image.age >= after_image_life; });
    follow_figure();
    follow_ghost();
    camera_.follow(viewer_);
}

void PaintingPresenter::paint_flecks(Painter& painter, double lag) const {
    for (const Fleck& fleck : flecks_) {
        const double left = 1 - share_of(fleck.age, fleck_life);
        const Vec2 at = fleck.position - fleck.velocity * lag;
        if (fleck.growth > 0) {
            painter.ring(at, Vec2{fleck.radius + fleck.growth * to_seconds(fleck.age)}, 4 * left, {fleck.colour, 1});
        } else {
            painter.disc(at, (fleck.radius + 1) * left, {pigment::ink, 0.7});
            painter.disc(at, fleck.radius * left, {fleck.colour, 1});
        }
    }
}

const Scene& PaintingPresenter::compose(const ViewOptions& view_options) {
    const double blend = viewer_.is_over() ? 1 : view_options.blend;
    const double lag = (1 - blend) * tick_seconds;
    // A free eye stands back from the wall by as much as it is to see of it.
    const double stand_off =
        view_options.free_eye ? std::abs(view_options.free_eye->y - viewer_.level().start.feet.y) : 0;
    const Vec2 middle = view_options.free_eye ? on_wall(*view_options.free_eye) : camera_.middle(blend);
    scene_.clear_lists();
    scene_.camera = {.eye = {middle.x, viewer_.level().start.feet.y - 200, middle.y}, .forward = {0, 1, 0}};
    scene_.painting.middle = middle;
    scene_.painting.height = static_cast<float>(std::max(stand_off, SideCamera::view_height));
    wall_.add_to(scene_, viewer_.world(), lag);

    Painter painter(scene_.painting.strokes, middle);
    paint_fixtures(painter, viewer_, middle);
    // Her shadows are opaque, and fade into the plaster, since her limbs overlap.
    const auto faded = [&](double strength) {
        return Paint{glm::mix(viewer_.level().plaster, deep_spirit, strength), std::min(3 * strength, 1.0)};
    };
    if (ghost_run_) {
        const double gap = view_options.shows_player ? distance(ghost_.feet(blend), figure_.feet(blend)) : infinity;
        ghost_.paint_shadow(painter, blend, faded(0.25 + 0.75 * glm::smoothstep(10.0, 90.0, gap)));
    }
    if (view_options.shows_player) {
        for (const AfterImage& image : after_images_) {
            image.figure.paint_shadow(painter, 1, faded(0.8 * (1 - share_of(image.age, after_image_life))));
        }
        figure_.paint(painter, blend);
    }
    paint_flecks(painter, lag);
    return scene_;
}

} // namespace kheper
