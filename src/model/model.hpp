// A model as the game uses it, whether it came from Blender or from a sketch. None of this needs OpenGL.
#pragma once

#include "core/box.hpp"
#include "model/skeleton.hpp"
#include "render/shapes.hpp"

#include <array>

namespace kheper {

struct ModelClip {
    static constexpr double frames_a_second = 30;

    std::string name;
    double seconds = 0;
    int frame_count = 1;
    std::vector<Transform> keys; ///< For each track, all its frames.

    /// `share` is from 0 at its start to 1 at its end.
    [[nodiscard]] Transform at(int track, double share) const;
};

/// What a model breaks into.
struct Piece {
    Box bounds;    ///< At rest.
    int joint = 0; ///< The one that carries most of it.
};

struct Model {
    /// A clip, and how long it takes when it answers that cue.
    struct Answer {
        int clip = -1;
        double seconds = 0;
    };

    Skeleton skeleton;
    ModelMesh mesh;
    std::vector<Image> pictures; ///< All of one size.
    std::vector<ModelClip> clips;
    std::array<Answer, enum_names<Cue>.size()> answers{};
    std::vector<Piece> pieces;
    Box bounds;              ///< At rest.
    std::vector<Path> files; ///< All that it was read from.

    [[nodiscard]] const Answer& answer_to(Cue cue) const { return answers[static_cast<std::size_t>(cue)]; }
    [[nodiscard]] bool answers_to(Cue cue) const { return answer_to(cue).clip >= 0; }
};

/// Throws BadInput.
Model build_model(const ModelDef& def);

} // namespace kheper
