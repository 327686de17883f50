#include "render/scene.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace kheper {

glm::mat4 Camera::view() const {
    return glm::lookAt(glm::vec3{}, forward, above);
}

glm::mat4 Camera::projection(float aspect, float nearest) const {
    return glm::infinitePerspective(glm::radians(field_of_view), aspect, nearest);
}

glm::mat4 Camera::to_world() const {
    return {glm::vec4{forward, 0}, glm::vec4{glm::cross(above, forward), 0}, glm::vec4{above, 0}, glm::vec4{eye, 1}};
}

std::optional<glm::vec2> Camera::on_screen(const glm::vec3& point, float aspect) const {
    const glm::vec4 clip = projection(aspect) * view() * glm::vec4{point - eye, 1};
    if (clip.w <= 0) {
        return std::nullopt;
    }
    return glm::vec2{clip.x, -clip.y} / clip.w * 0.5F + 0.5F;
}

void Scene::clear_lists() {
    for (std::vector<Draw>* draws : {&solids, &ghosts, &held}) {
        draws->clear();
    }
    painting.strokes.clear();
    movers.clear();
    limbs.clear();
    decals.clear();
    sparks.clear();
    lights.clear();
    tears.clear();
}

} // namespace kheper
