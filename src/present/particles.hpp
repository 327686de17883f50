#pragma once

#include "core/random.hpp"
#include "core/ticks.hpp"
#include "render/scene.hpp"

namespace kheper {

/// Brief light: sparks, streaks and flashes that fly, fade and touch nothing.
class Particles {
public:
    struct Particle {
        Vec3 position{};
        Vec3 velocity{};
        Vec3 span{}; ///< From one end to the other. Its motion stretches it further.
        double radius = 1;
        glm::vec3 colour{};
        double life = 0.3; ///< Seconds.
        double gravity = 0;
        double light_reach = 0;
        double opacity = 0;
        double swell = 0; ///< How many times its radius it gains in its life. One that swells is a billow.
        SparkForm form = SparkForm::glow; ///< Any other grows from nothing to its radius.
        bool is_rigid = false;            ///< Its motion does not stretch it, and it fades before it can fill the view.
        double age = 0;
        float seed = 0;
    };

    void add(const Particle& particle);
    /// `count` like `model`, each also thrown in any direction at up to `speed`.
    void burst(const Particle& model, int count, double speed);
    /// `count` like `model`, thrown outward in a level circle.
    void ring(const Particle& model, int count, double speed);

    void follow();
    void forget() { particles_.clear(); }
    /// Without `flashes`, those that are lights are left out.
    void add_to(Scene& scene, double lag, bool flashes) const;

    Random& random() { return random_; }

private:
    std::vector<Particle> particles_;
    Random random_;
};

} // namespace kheper
