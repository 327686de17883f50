#include "present/prop_figures.hpp"

#include "present/light.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {

void PropFigures::follow() {
    const std::vector<Prop>& props = viewer_.world().props;
    turns_.resize(props.size());
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Prop& prop = props[index];
        const PropDef& def = viewer_.defs()[prop.def];
        Turn& turn = turns_[index];
        const double speed = length(flat(prop.velocity));
        if (speed > 1 && (def.rolls || prop.velocity.z != 0)) {
            turn.axis = cross(up, direction(flat(prop.velocity)));
            turn.degrees =
                wrap_degrees(turn.degrees + (def.rolls ? glm::degrees(2 * speed / def.width) : speed) * tick_seconds);
        } else if (!def.rolls) {
            ease(turn.degrees, 0.0, 0.04);
        }
    }
}

void PropFigures::add_to(Scene& scene, double lag) const {
    for (std::size_t index = 0; index < turns_.size(); ++index) {
        const Prop& prop = viewer_.world().props[index];
        const PropDef& def = viewer_.defs()[prop.def];
        if (!prop.present) {
            continue;
        }
        const Vec3 half = up * def.height / 2.0;
        const glm::dmat4 turned = glm::rotate(glm::translate(glm::dmat4{1}, prop.position + half - prop.velocity * lag),
                                              glm::radians(turns_[index].degrees), turns_[index].axis);
        const glm::mat4 place = glm::mat4{turned} * standing_at(-half, viewer_.level().props[index].place.yaw);
        rigs_[def.model].add_to(scene, scene.solids, place,
                                Sheen{.flash = linear(palette::linen, prop.health == 0 ? 2 : 0)});
    }
}

} // namespace kheper
