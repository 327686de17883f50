// All that the renderer is told about one frame. Colours are linear, and may be brighter than 1.
#pragma once

#include "render/materials.hpp"
#include "render/mesh.hpp"

#include <optional>

namespace kheper {

struct Camera {
    glm::vec3 eye{};
    glm::vec3 forward{1, 0, 0};
    glm::vec3 above{0, 0, 1};
    float field_of_view = 70; ///< Degrees, from top to bottom.

    [[nodiscard]] glm::mat4 view() const;
    [[nodiscard]] glm::mat4 projection(float aspect, float nearest = 4) const;
    /// From the eye's own space (X ahead, Y left, Z up) to the world.
    [[nodiscard]] glm::mat4 to_world() const;
    /// From (0, 0) at the top left of the picture to (1, 1); nothing if it is behind the eye.
    [[nodiscard]] std::optional<glm::vec2> on_screen(const glm::vec3& point, float aspect) const;
};

struct Draw {
    const Mesh* mesh = nullptr;
    glm::mat4 place{1};
    glm::vec3 rim{};   ///< Light along its outline.
    glm::vec3 flash{}; ///< Light all over it.
    float glow = 1;    ///< Factor on its own glow.
    float opacity = 1; ///< Of a ghost.
};

/// A soft streak of light that faces the camera; a dot if its ends meet.
struct Spark {
    glm::vec3 from{};
    glm::vec3 to{};
    float radius = 1;
    glm::vec3 colour{};
    float opacity = 0; ///< How much it hides, however dim it is: for smoke.
};

struct PointLight {
    glm::vec3 position{};
    float reach = 0;
    glm::vec3 colour{};
};

struct Scene {
    /// Field of view for `held`, so that a wide view does not stretch the hands.
    static constexpr float held_field_of_view = 58;

    Camera camera;
    glm::vec3 toward_sun{0, 0, 1};
    float ground_height = 0; ///< Where the fog lies thick.
    float time = 0;          ///< Seconds.
    const Materials* materials = nullptr;

    std::vector<Draw> solids;
    std::vector<Draw> sky_faces; ///< Show the sky, hide what is behind them, and cast no shadow.
    std::vector<Draw> glazing;   ///< Seen through.
    std::vector<Draw> ghosts;    ///< Only their rims, and only the nearest layer.
    std::vector<Draw> held;      ///< In front of everything.
    std::vector<Spark> sparks;
    std::vector<PointLight> lights;

    glm::vec4 murk{};   ///< A liquid's colour and density, when the eye is in one.
    glm::vec3 border{}; ///< Light at the edges of the picture.
    float warp = 0;     ///< From 0 to 1: the rush and tear of a hack.

    void clear_lists();
};

} // namespace kheper
