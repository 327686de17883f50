#include "present/bake/light_bake.hpp"

#include "core/random.hpp"
#include "present/light.hpp"

#include <numbers>
#include <ranges>
#include <set>

namespace kheper {
namespace {

constexpr double lift = 0.3; // Rays start this far off a face.

class Baker {
public:
    explicit Baker(const BakeSubject& subject)
        : subject_(subject), toward_sun_(axes_of(subject.level.sun).forward),
          sunlight_(linear(subject.defs[subject.level.sky].sun)), shade_(linear(subject.defs[subject.level.sky].shade)),
          sunward_(linear(subject.defs[subject.level.sky].sunward)),
          lumels_(static_cast<std::size_t>(subject.atlas.size.x) * subject.atlas.size.y) {
        for (const MaterialDef& material : subject.defs.table<MaterialDef>().defs) {
            const MaterialDef::Look& look = material.look;
            const double accent = look.pattern == MaterialDef::Pattern::plain ? 1 : 0.2;
            // Paler than it is, or each bounce would turn a sandstone hall redder.
            const glm::vec3 albedo = linear(glm::mix(look.colour, look.accent, accent));
            paints_.push_back(
                {glm::mix(albedo, glm::vec3{albedo.g}, 0.45F), linear(look.accent, look.glow * accent * 1.6)});
        }
    }

    /// The baker must outlive them.
    Stages stages() {
        Stages stages{Stage::single(1, [this] { gather_lamps(); }),
                      for_each_face(15, [this](const Face& face) { light_directly(face); })};
        // The first, rough gathering is only there to be seen by the second, which so has two bounces in it.
        for (const int rays : {6, 36}) {
            stages.push_back(for_each_face(rays, [this, rays](const Face& face) { gather(face, rays); }));
            stages.push_back(for_each_face(1, [this](const Face& face) { smooth(face); }));
        }
        return stages;
    }

    [[nodiscard]] Image picture() const {
        Image image(subject_.atlas.size);
        std::ranges::transform(lumels_, image.pixels.begin(), [](const Lumel& lumel) {
            const glm::vec3 root = glm::sqrt((lumel.lamps + lumel.indirect) / 2.0F);
            return Pixel{glm::clamp(glm::vec4{root, lumel.sun}, 0.0F, 1.0F) * 255.0F + 0.5F};
        });
        return image;
    }

private:
    struct Lumel {
        glm::vec3 lamps{};
        glm::vec3 indirect{};
        glm::vec3 gathered{}; ///< The next `indirect`, while other threads still read this one.
        float sun = 0;
        bool is_open = false; ///< Else it is inside something, and takes after its neighbours.
    };

    struct Paint {
        glm::vec3 albedo;
        glm::vec3 glow;
    };

    /// Many maps are lit by nothing but glowing panels, which gathering alone is too coarse to find. Under a roof,
    /// each becomes a lamp; in the open they are only trim.
    void gather_lamps() {
        constexpr double apart = 96;
        lamps_ = subject_.level.lights;
        std::set<std::array<int, 3>> taken;
        for (const Face& face : subject_.atlas.faces) {
            const MaterialDef::Look& look = subject_.defs[face.surface->material].look;
            const Vec3 point = face.bounds.centre() + face.normal * 14.0;
            const glm::ivec3 cell{glm::floor(point / apart)};
            const bool is_panel = look.pattern == MaterialDef::Pattern::plain && look.glow >= 1 && !face.surface->sky;
            if (is_panel && is_open(point) && !subject_.tracer.cast(point, up).is_sky() &&
                !subject_.tracer.cast(point, face.normal).is_sky() && taken.insert({cell.x, cell.y, cell.z}).second) {
                lamps_.push_back({point, glm::mix(look.accent, Colour{1}, 0.65), 290});
            }
        }
    }

    template <class Work>
    [[nodiscard]] Stage for_each_face(double weight, const Work& work) const {
        const std::vector<Face>& faces = subject_.atlas.faces;
        return Stage::of_jobs(weight, faces.size(), [&faces, work](int index) { work(faces[index]); });
    }

    template <class Work>
    void for_each_lumel(const Face& face, const Work& work) {
        for (int y = 0; y < face.size.y; ++y) {
            for (int x = 0; x < face.size.x; ++x) {
                work(at(face.corner + glm::ivec2{x, y}), glm::ivec2{x, y});
            }
        }
    }

    Lumel& at(glm::ivec2 place) { return lumels_[static_cast<std::size_t>(place.y) * subject_.atlas.size.x + place.x]; }

    static Vec3 point_of(const Face& face, const Vec2& lumel) {
        return face.point_near((Vec2{face.first} + lumel) * face.spacing) + face.normal * lift + face.offset;
    }

    [[nodiscard]] bool is_open(const Vec3& point) const {
        return (subject_.level.solids.contents_at(point) & contents::stops_sight) == 0;
    }

    [[nodiscard]] glm::vec3 lamplight(const Vec3& point, const Vec3& normal,
                                      std::span<const Light* const> lamps) const {
        glm::vec3 sum{};
        for (const Light* lamp : lamps) {
            const double gap = distance(lamp->position, point) + 1e-3;
            const Vec3 way = (lamp->position - point) / gap;
            // Quake's lights fall off in a straight line and ours on a curve, so ours reach farther to fill a room.
            const double near = 1 - gap / (lamp->reach * 1.4);
            if (near > 0 && dot(way, normal) > 0 && subject_.tracer.cast(point, way, gap - 2).face == nullptr) {
                const double power = std::clamp(lamp->reach / 200, 0.5, 1.6);
                sum += linear(glm::mix(lamp->colour, Colour{1}, 0.25) * Colour{1, 0.92, 0.8},
                              1.7 * power * near * near * near * (0.15 + 0.85 * dot(way, normal)));
            }
        }
        // A room full of lamps levels off rather than burning out.
        return sum / (1 + 0.5F * std::max({sum.r, sum.g, sum.b}));
    }

    void light_directly(const Face& face) {
        std::vector<const Light*> lamps;
        for (const Light& lamp : lamps_) {
            if (face.bounds.moved(face.offset).grown(lamp.reach * 1.4).contains({lamp.position, lamp.position})) {
                lamps.push_back(&lamp);
            }
        }
        for_each_lumel(face, [&](Lumel& lumel, glm::ivec2 place) {
            int open = 0;
            for (const Vec2& within : {Vec2{-0.125, -0.375}, {0.375, -0.125}, {0.125, 0.375}, {-0.375, 0.125}}) {
                if (const Vec3 point = point_of(face, Vec2{place} + within); is_open(point)) {
                    ++open;
                    lumel.sun +=
                        dot(face.normal, toward_sun_) > 0 && subject_.tracer.cast(point, toward_sun_).is_sky() ? 1 : 0;
                    // Lamps are many, and two samples soften their shadows enough.
                    lumel.lamps += open % 2 == 1 ? lamplight(point, face.normal, lamps) : glm::vec3{};
                }
            }
            lumel.is_open = open > 0 && is_open(point_of(face, place));
            lumel.sun /= static_cast<float>(std::max(open, 1));
            lumel.lamps /= open > 2 ? 2.0F : 1.0F;
        });
    }

    /// Nothing if the ray meets the back of a face.
    std::optional<glm::vec3> light_along(const Vec3& from, const Vec3& way) {
        const FaceTracer::Hit hit = subject_.tracer.cast(from, way);
        if (hit.is_sky()) {
            // Tinted toward the sun, and dim from the haze below.
            const auto sunward = static_cast<float>(std::pow(std::max(dot(way, toward_sun_), 0.0), 3));
            return way.z < 0 ? shade_ * 0.55F : shade_ * (1 - 0.2F * sunward) + sunward_ * 0.11F * sunward;
        }
        const Face& face = *hit.face;
        if (dot(face.normal, way) > 0) {
            return std::nullopt;
        }
        const Lumel& lumel = at(glm::clamp(glm::ivec2{face.lumel_at(from + way * hit.distance) + 0.5}, face.corner,
                                           face.corner + face.size - 1));
        const Paint& paint = paints_[face.surface->material.index];
        const glm::vec3 sun = sunlight_ * lumel.sun * static_cast<float>(dot(face.normal, toward_sun_));
        // Open space has a glow of its own, so that a room with no lamp is still dimly lit, with darker corners.
        const glm::vec3 haze = (shade_ * 0.42F + 0.016F) * static_cast<float>(hit.distance / (hit.distance + 90));
        return paint.albedo * (sun + lumel.lamps + lumel.indirect) * 0.55F + paint.glow + haze;
    }

    void gather(const Face& face, int rays) {
        constexpr double golden_angle = std::numbers::pi * (3 - 2.2360679775);
        std::vector<Vec3> spiral(rays);
        for (int ray = 0; ray < rays; ++ray) {
            const double out = std::sqrt((ray + 0.5) / rays);
            spiral[ray] = {out * std::cos(ray * golden_angle), out * std::sin(ray * golden_angle),
                           std::sqrt(1 - out * out)};
        }
        for_each_lumel(face, [&](Lumel& lumel, glm::ivec2 place) {
            // Nine turns of the spiral, tiled so that smoothing over three by three lumels sees each once.
            const glm::ivec2 tile = ((face.first + place) % 3 + 3) % 3;
            const Vec3 turn = heading_of(40.0 * (tile.x * 3 + tile.y * 4));
            const Vec3 across = face.across * turn.x + face.down * turn.y;
            const Vec3 down = cross(face.normal, across);
            const Vec3 point = point_of(face, place);
            int backs = 0;
            lumel.gathered = {};
            for (const Vec3& way : spiral | std::views::take(lumel.is_open ? rays : 0)) {
                const std::optional<glm::vec3> light =
                    light_along(point, across * way.x + down * way.y + face.normal * way.z);
                backs += light ? 0 : 1;
                lumel.gathered += light.value_or(glm::vec3{});
            }
            lumel.gathered /= static_cast<float>(std::max(rays - backs, 1));
            lumel.is_open = lumel.is_open && backs < rays;
        });
    }

    void smooth(const Face& face) {
        for_each_lumel(face, [&](Lumel& lumel, glm::ivec2 place) {
            Lumel sum;
            float count = 0;
            for (int neighbour = 0; neighbour < 9; ++neighbour) {
                const glm::ivec2 beside = place + glm::ivec2{neighbour % 3 - 1, neighbour / 3 - 1};
                if (beside == glm::clamp(beside, {}, face.size - 1) && at(face.corner + beside).is_open) {
                    const Lumel& other = at(face.corner + beside);
                    sum = {sum.lamps + other.lamps, sum.indirect + other.gathered, {}, sum.sun + other.sun};
                    ++count;
                }
            }
            lumel.indirect = count > 0 ? sum.indirect / count : shade_ * 0.4F;
            if (!lumel.is_open && count > 0) {
                lumel.lamps = sum.lamps / count;
                lumel.sun = sum.sun / count;
            }
        });
    }

    BakeSubject subject_;
    Vec3 toward_sun_;
    glm::vec3 sunlight_;
    glm::vec3 shade_;
    glm::vec3 sunward_;
    std::vector<Paint> paints_; ///< For each material.
    std::vector<Light> lamps_;
    std::vector<Lumel> lumels_;
};

} // namespace

Stages light_stages(const BakeSubject& subject, Image& lightmap) {
    const auto baker = std::make_shared<Baker>(subject);
    Stages stages = baker->stages();
    stages.push_back(Stage::single(1, [baker, &lightmap] { lightmap = baker->picture(); }));
    return stages;
}

glm::vec4 light_in(const Image& lightmap, const Vec2& lumel) {
    const auto at = [&](int right, int down) {
        const glm::ivec2 place = glm::clamp(glm::ivec2{lumel} + glm::ivec2{right, down}, {}, lightmap.size - 1);
        return glm::vec4{lightmap.at(place.x, place.y)} / 255.0F;
    };
    const glm::vec2 within{glm::fract(lumel)};
    const glm::vec4 stored =
        glm::mix(glm::mix(at(0, 0), at(1, 0), within.x), glm::mix(at(0, 1), at(1, 1), within.x), within.y);
    return {2.0F * glm::vec3{stored} * glm::vec3{stored}, stored.a};
}

} // namespace kheper
