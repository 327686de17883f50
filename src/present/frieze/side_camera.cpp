#include "present/frieze/side_camera.hpp"

namespace kheper {
namespace {

Vec2 middle_of_dancer(const Session& session) {
    return on_wall(box_of(session.player(), session.defs()).centre());
}

} // namespace

void SideCamera::cut(const Session& session) {
    anchor_ = middle_of_dancer(session);
    lead_ = {facing_of(session.player().facing) * most_lead.x, most_lead.y / 2};
    before_ = anchor_ + lead_;
}

void SideCamera::follow(const Session& session, double time) {
    constexpr Vec2 lead_a_unit{0.004, 0.003}; // Share of what is left of the lead, for each unit that it is pushed.
    const auto has_vanished = [&](const Event& event) {
        return event.body == session.world().player &&
               (event.type == Event::Type::teleport || event.type == Event::Type::respawn);
    };
    if (std::ranges::any_of(session.events(), has_vanished)) {
        cut(session);
    }
    before_ = anchor_ + lead_;
    const Vec2 dancer = middle_of_dancer(session);
    const Vec2 slack = session.player().motion.move == Move::fired ? Vec2{} : half_box;
    const Vec2 pushed = dancer - glm::clamp(dancer, anchor_ - slack, anchor_ + slack);
    anchor_ += pushed;
    lead_ += (glm::sign(pushed * time) * most_lead - lead_) * glm::min(glm::abs(pushed) * lead_a_unit, 1.0);
}

} // namespace kheper
