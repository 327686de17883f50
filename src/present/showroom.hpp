#pragma once

#include "present/look/rig.hpp"

namespace kheper {

/// One model on a bare floor under a sky, for looking at. It needs a current OpenGL context.
class Showroom {
public:
    struct Sitting {
        int clip = -1;                   ///< With none, it is at rest.
        double share = 0;                ///< How far through the clip.
        Aim view{.yaw = 30, .pitch = 6}; ///< Where the camera is, round from its front and above the level.
        double zoom = 1;
        float aspect = 1;
        bool is_silhouette = false;
    };

    /// It holds the weapons of the first body that wears it. `defs` and `library` must outlive it. Throws BadInput.
    Showroom(const ModelDef& def, const Defs& defs, const ModelLibrary& library, SkyDef sky);

    [[nodiscard]] const Model& model() const { return rig_.model(); }
    /// Null if no body wears it.
    [[nodiscard]] const BodyDef* wearer() const { return wearer_; }
    /// Its camera holds the whole of the clip, so that the moments of a sheet can be compared.
    Scene compose(const Sitting& sitting) const;

private:
    void add_figure(Scene& scene, int clip, double share, const Sheen& sheen) const;
    [[nodiscard]] Camera camera_for(const Sitting& sitting) const;

    const Defs& defs_;
    Rig rig_;
    Rigs weapons_;
    const BodyDef* wearer_ = nullptr;
    SkyDef sky_;
    LevelShape floor_;
    LevelShape nothing_;
    Materials materials_;
    ImageTexture lightmap_;
};

} // namespace kheper
