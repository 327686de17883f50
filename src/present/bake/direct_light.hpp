#pragma once

#include "present/bake/light_bake.hpp"
#include "present/bake/lumels.hpp"

#include <span>
#include <vector>

namespace kheper {

/// The light that comes straight from the sun and from lamps.
class DirectLight {
public:
    /// The parts of `subject`, and `lumels`, must outlive it.
    DirectLight(const BakeSubject& subject, Lumels& lumels);

    void add_lamp(const Light& lamp);
    /// Also finds which of its lumels are open. Several threads may each light a face.
    void light(const Face& face);

private:
    struct Lamp {
        glm::vec3 position;
        float reach;
        glm::vec3 light;
    };

    void light_block(const Face& face, const LumelBlock& block, std::span<const Vec3> points,
                     std::span<const Hull* const> solids, std::span<const Lamp* const> lamps);
    void add_sunlight(const LumelSamples& samples) const;
    void add_lamplight(const LumelSamples& samples, const glm::vec3& normal, std::span<const Lamp* const> lamps) const;

    BakeSubject subject_;
    Lumels& lumels_;
    Vec3 toward_sun_;
    std::vector<Lamp> lamps_;
};

} // namespace kheper
