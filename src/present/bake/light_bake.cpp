#include "present/bake/light_bake.hpp"

#include "present/bake/bounced_light.hpp"
#include "present/bake/direct_light.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace kheper {
namespace {

class Baker {
public:
    explicit Baker(const BakeSubject& subject)
        : subject_(subject), lumels_(subject.atlas.size), direct_(subject_, lumels_), bounced_(subject_, lumels_) {}

    /// The baker must outlive them.
    Stages stages() {
        Stages stages{Stage::single(1, [this] { gather_lamps(); }),
                      for_each_face(15, [this](const Face& face) { light_directly(face); })};
        // The first, rough gathering is only there to be seen by the second, which so has two bounces in it.
        for (const int rays : {6, 36}) {
            stages.push_back(for_each_face(rays, [this, rays](const Face& face) { bounced_.gather(face, rays); }));
            stages.push_back(for_each_face(1, [this](const Face& face) { bounced_.smooth(face); }));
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
    /// Many maps are lit by nothing but glowing panels, which gathering alone is too coarse to find. Under a roof,
    /// each becomes a lamp; in the open they are only trim.
    void gather_lamps() {
        constexpr double apart = 96;
        for (const Light& lamp : subject_.level.lights) {
            direct_.add_lamp(lamp);
        }
        std::set<std::array<int, 3>> taken;
        for (const Face& face : subject_.atlas.faces) {
            const MaterialDef::Look& look = subject_.defs[face.surface->material].look;
            const Vec3 point = face.bounds.centre() + face.normal * 14.0;
            const glm::ivec3 cell{glm::floor(point / apart)};
            const bool is_panel = look.pattern == MaterialDef::Pattern::plain && look.glow >= 1 && !face.surface->sky;
            if (is_panel && is_open(point) && !subject_.tracer.cast(point, up).is_sky() &&
                !subject_.tracer.cast(point, face.normal).is_sky() && taken.insert({cell.x, cell.y, cell.z}).second) {
                direct_.add_lamp({point, glm::mix(look.accent, Colour{1}, 0.65), 290});
            }
        }
    }

    template <class Work>
    [[nodiscard]] Stage for_each_face(double weight, const Work& work) const {
        const std::vector<Face>& faces = subject_.atlas.faces;
        return Stage::of_jobs(weight, faces.size(), [&faces, work](int index) { work(faces[index]); });
    }

    [[nodiscard]] bool is_open(const Vec3& point) const {
        return (subject_.level.solids.contents_at(point) & contents::stops_sight) == 0;
    }

    void light_directly(const Face& face) {
        direct_.light(face);
        bounced_.shine(face);
    }

    BakeSubject subject_;
    Lumels lumels_;
    DirectLight direct_;
    BouncedLight bounced_;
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
