#include "present/frieze/side_camera.hpp"

namespace kheper {
namespace {

Vec2 middle_of_body(const Viewer& viewer) {
    return on_wall(box_of(viewer.body(), viewer.defs()).centre());
}

} // namespace

void SideCamera::cut(const Viewer& viewer) {
    anchor_ = middle_of_body(viewer);
    lead_ = {facing_of(viewer.body().facing) * most_lead.x, most_lead.y / 2};
    before_ = anchor_ + lead_;
}

void SideCamera::follow(const Viewer& viewer, double time) {
    constexpr Vec2 lead_a_unit{0.004, 0.003}; // Share of what is left of the lead, for each unit that it is pushed.
    const auto has_vanished = [&](const Event& event) {
        return viewer.is_in(event.body) && (event.type == Event::Type::teleport || event.type == Event::Type::respawn);
    };
    if (std::ranges::any_of(viewer.events(), has_vanished)) {
        cut(viewer);
    }
    before_ = anchor_ + lead_;
    const Vec2 figure = middle_of_body(viewer);
    const Vec2 slack = viewer.body().motion.move == Move::fired ? Vec2{} : half_box;
    const Vec2 pushed = figure - glm::clamp(figure, anchor_ - slack, anchor_ + slack);
    anchor_ += pushed;
    lead_ += (glm::sign(pushed * time) * most_lead - lead_) * glm::min(glm::abs(pushed) * lead_a_unit, 1.0);
}

} // namespace kheper
