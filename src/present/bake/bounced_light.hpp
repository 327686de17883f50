#pragma once

#include "present/bake/light_bake.hpp"
#include "present/bake/lumels.hpp"

#include <span>
#include <vector>

namespace kheper {

/// The light that comes from the sky and from other faces. Several threads may each work on a face, so long as none
/// gathers while another shines or smooths.
class BouncedLight {
public:
    /// The parts of `subject`, and `lumels`, must outlive it.
    BouncedLight(const BakeSubject& subject, Lumels& lumels);

    /// Makes the light that the face has now be what other faces see of it.
    void shine(const Face& face);
    /// With so many rays from each open lumel.
    void gather(const Face& face, int rays);
    /// Blurs what was gathered into the face's indirect light, and shines.
    void smooth(const Face& face);

private:
    struct Paint {
        glm::vec3 albedo;
        glm::vec3 glow;
    };

    /// All that a ray needs of the face that it hits, close together. Its lanes are a column and a row of the atlas.
    struct Chart {
        explicit Chart(const Face& face);

        [[nodiscard]] glm::ivec2 pixel_near(const glm::vec3& point) const;

        VecLanes steps{}; ///< For a unit along each of the world's axes.
        Lanes origin{};
        Lanes first{};
        Lanes last{};
        glm::vec3 normal;
        bool is_sky;
    };

    /// What a ray saw.
    struct Sight {
        const Lanes* light;
        float distance;
        int ray;
    };

    [[nodiscard]] glm::vec3 skylight(const glm::vec3& way) const;
    void gather_along(std::span<const glm::vec3> ways, const LumelSamples& samples, std::span<Sight> sights) const;

    BakeSubject subject_;
    Lumels& lumels_;
    Vec3 toward_sun_;
    glm::vec3 sunlight_;
    glm::vec3 shade_;
    glm::vec3 sunward_;
    std::vector<Paint> paints_; ///< For each material.
    std::vector<Chart> charts_; ///< For each face.
    std::vector<Lanes> shines_; ///< The red, green and blue that leave each lumel, and a one.
};

} // namespace kheper
