#pragma once

#include "app/render_context.hpp"
#include "present/showroom.hpp"

namespace kheper {

/// A model that was named on the command line, in its showroom. All of it throws BadInput.
class ModelViewer {
public:
    /// `given` is a definition's name, or the path of a file. `context` and `defs` must outlive it.
    ModelViewer(const std::string& given, const Defs& defs, const std::string& sky, RenderContext& context);

    [[nodiscard]] const std::string& name() const { return def_.name; }
    [[nodiscard]] const Model& model() const { return room_.model(); }
    /// By the name of a clip or a cue. With no name it is the idle, or -1 if there is none.
    [[nodiscard]] int clip_named(const std::string& name) const;
    /// Its size, triangles, bones and clips.
    [[nodiscard]] std::string summary() const;

    /// With `shows_boxes`, its body's box and hit volumes are drawn too.
    const Target& draw(Showroom::Sitting sitting, glm::ivec2 size, const std::string& caption, bool shows_boxes);

private:
    RenderContext& context_;
    ModelDef def_;
    Showroom room_;
};

} // namespace kheper
