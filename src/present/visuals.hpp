#pragma once

#include "defs/occasion.hpp"
#include "present/figures.hpp"
#include "present/hands.hpp"
#include "present/particles.hpp"
#include "present/screen_effects.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace kheper {

/// Shows the definitions in `visuals/`, and keeps what they have sent out.
class Visuals {
public:
    Visuals(const Viewer& viewer, const Figures& figures) : viewer_(viewer), figures_(figures) {}

    /// To be called after every tick, before that tick's visuals are shown. `hands` is nothing when the camera is
    /// outside the player.
    void follow(const Camera& lens, const std::optional<HandPlaces>& hands);
    void forget();
    void add_to(Scene& scene, double lag, bool flashes) const;

    /// Shows `chosen`, or else the rules' visual for the occasion.
    void show(Occasion occasion, const Happening& happening, DefId<VisualDef> chosen = {});
    /// Shows nothing for none.
    void show(DefId<VisualDef> visual, const Happening& happening);

    /// Something that `owner` does at `place`, perhaps with a weapon. The owner may be gone.
    [[nodiscard]] Happening by(BodyId owner, const Vec3& place, WeaponId weapon = {}) const;
    /// Something that befalls a body, at its middle. Nothing if it is gone.
    [[nodiscard]] std::optional<Happening> on(BodyId body) const;
    /// Where that body's shots seem to leave it.
    [[nodiscard]] Vec3 source_of(BodyId body, WeaponId weapon) const;

    [[nodiscard]] const Viewer& viewer() const { return viewer_; }
    Random& random() { return particles_.random(); }

private:
    Viewer viewer_;
    const Figures& figures_;
    std::shared_ptr<const Defs> defs_; ///< Particles point into these, and the session's may be replaced.
    std::vector<DefId<VisualDef>> by_occasion_;
    Camera lens_;
    std::optional<HandPlaces> hands_;
    Particles particles_;
    ScreenEffects screen_;
};

} // namespace kheper
