// All that the renderer is told about one frame. Colours are linear, and may be brighter than 1.
#pragma once

#include "render/materials.hpp"
#include "render/shapes.hpp"
#include "render/texture.hpp"

#include <optional>

namespace kheper {

struct Camera {
    glm::vec3 eye{};
    glm::vec3 forward{1, 0, 0};
    glm::vec3 above{0, 0, 1};
    float field_of_view = 70; ///< Degrees, from top to bottom.

    /// From places relative to the eye, which keeps them exact far from the origin.
    [[nodiscard]] glm::mat4 view() const;
    [[nodiscard]] glm::mat4 projection(float aspect, float nearest = 4) const;
    /// From the eye's own space (X ahead, Y left, Z up) to the world.
    [[nodiscard]] glm::mat4 to_world() const;
    /// From (0, 0) at the top left of the picture to (1, 1); nothing if it is behind the eye.
    [[nodiscard]] std::optional<glm::vec2> on_screen(const glm::vec3& point, float aspect) const;
};

/// How a model is lit, besides by what is around it.
struct Sheen {
    glm::vec3 rim{};     ///< Light along its outline.
    glm::vec3 flash{};   ///< Light all over it.
    float glow = 1;      ///< Factor on its own glow.
    float opacity = 1;   ///< Of a ghost.
    glm::vec4 livery{};  ///< A colour for the parts that glow, and how far it covers their own. At -1 it covers only
                         ///< turquoise.
    glm::vec4 coat{};    ///< A matt paint over all of it, and how far it covers.
    float outline = 0;   ///< The width of a line of its rim's hue round it, in thousandths of its distance.
    float scanned = 0;   ///< Below this height in its own space, it is drawn as lines of its rim's light.
    float assembled = 0; ///< If not zero, it is drawn so beyond this distance from the eye, and in slices.
};

struct Draw {
    const ModelShape* model = nullptr;
    std::size_t first_limb = 0; ///< In Scene::limbs. A matrix of zeros hides a limb.
    Sphere bounds;
    Sheen sheen;
    float scale = 1;
    bool is_broken = false; ///< Its matrices place its pieces, and not its limbs.
    glm::vec4 light{};      ///< From all around, and how much of the sun reaches it.
    bool is_slight = false; ///< Its shadow is not missed at a distance.
};

/// What is drawn within a spark's outline. The numbers are those of spark.glsl.
enum class SparkForm : std::uint8_t {
    glow,  ///< Soft all over.
    hoop,  ///< Only its edge.
    orb,   ///< Hard, with a pale heart and a dark edge.
    shell, ///< A cage of facets. Its share is how far it has cracked.
    zone,  ///< A faint disc. Its share is how far out it has filled.
    fire,  ///< A billow that cools to smoke and frays. Its share is its age, as it is for those that follow.
    wave,  ///< A front with a ragged wake.
    star,  ///< A glint with long and short points.
    spike, ///< A tongue of flame, from its root to its tip.
    shard, ///< A tumbling triangle.
    glyph, ///< One of a few hieroglyphs.
    smoke, ///< A billow that frays.
};

/// For the last number of SparkPoint::shape. `share` is from 0 to 1, and `seed` is a whole number below 128.
inline float code_of(SparkForm form, float share = 0, float seed = 0) {
    return -(32 * seed + 2 * static_cast<float>(form) + share);
}

/// A soft streak of light that faces the camera; a dot if its ends meet.
struct Spark {
    glm::vec3 from{};
    glm::vec3 to{};
    float radius = 1;
    glm::vec3 colour{};
    float opacity = 0; ///< How much it hides, however dim it is: for smoke.
    float ragged = 0;  ///< Any number but zero gives a glow a billowing outline. For other forms it is the seed.
    SparkForm form = SparkForm::glow;
    float share = 0;
    bool is_extra = false; ///< Left out at low quality.
};

/// A corner of a spark, or of a mark that lies on a surface.
struct SparkPoint {
    glm::vec3 position{};
    glm::vec4 shape{};  ///< Along, across and the streak's length, all in radii; then Spark::ragged or `code_of`.
    glm::vec4 colour{}; ///< Light, and how much it hides.
};

/// A corner of flat paint on plaster.
struct PaintPoint {
    glm::vec2 position{};        ///< In units from the middle of the picture, with Y up.
    glm::vec3 texture{0, 0, -1}; ///< Repeats across and down, then the layer of the Materials; -1 for none.
    glm::vec4 colour{1};         ///< sRGB and opacity. It is the factor on a texture.
};

/// A picture with no depth, in the order that it is painted.
struct Painting {
    Polygons<PaintPoint> strokes;
    glm::vec2 middle{}; ///< Where on the wall that is, for the plaster's cracks.
    float height = 0;   ///< Of the picture, in units. Zero if the scene is not a painting.
};

struct PointLight {
    glm::vec3 position{};
    float reach = 0;
    glm::vec3 colour{};
};

struct Sky {
    glm::vec3 toward_sun{0, 0, 1};
    glm::vec3 sun{1};
    glm::vec3 shade{};
    glm::vec3 sunward{};
    glm::vec3 horizon{};
    glm::vec3 zenith{};
    glm::vec4 weather{}; ///< Clouds, stars, the distance of the haze, and the pyramids' size.

    bool operator==(const Sky&) const = default;
};

struct Scene {
    /// Field of view for `held`, so that a wide view does not stretch the hands.
    static constexpr float held_field_of_view = 58;

    Camera camera;
    Sky sky;
    float ground_height = 0; ///< Where the fog lies thick.
    float time = 0;          ///< Seconds.
    const LevelShape* level = nullptr;
    const Materials* materials = nullptr;
    const ImageTexture* lightmap =
        nullptr;                   ///< The square root of half the light from all around, and the share of sun.
    float baked = 0;               ///< From 0 under plain light to 1 under the lightmap.
    float exposure = 1;            ///< Factor on that light.
    std::vector<glm::vec4> movers; ///< Offsets of the level's parts, then 1, or 0 for one that is gone.

    Painting painting; ///< If there is one, it and `materials` are all that is drawn.

    std::vector<glm::mat4> limbs;
    std::vector<Draw> solids;
    std::vector<Draw> ghosts;    ///< Only their rims, and only the nearest layer.
    std::vector<Draw> held;      ///< In front of everything.
    Polygons<SparkPoint> decals; ///< Marks on surfaces, and lines drawn in the air.
    std::vector<Spark> sparks;
    std::vector<PointLight> lights;
    std::vector<Sphere> tears; ///< The picture slips sideways around each. The first few count.

    glm::vec4 murk{};   ///< A liquid's colour and density, when the eye is in one.
    glm::vec3 border{}; ///< Light at the edges of the picture.
    float warp = 0;     ///< From 0 to 1: the rush and tear of a hack.
    glm::vec4 rays{};   ///< Light that streams in from the edges of the picture, and how fast.
    glm::vec4 tunnel{}; ///< The light of glyphs that rush past, and how far they have come.
    float stark = 0;    ///< From 0 to 1: the hard, pale frames of a heavy hit.

    void clear_lists();
};

} // namespace kheper
