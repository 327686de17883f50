#pragma once

#include "core/task.hpp"
#include "defs/defs.hpp"
#include "level/level.hpp"
#include "present/look/patterns.hpp"
#include "render/materials.hpp"

#include <map>
#include <memory>
#include <mutex>

namespace kheper {

/// Those on any face, in the order of their layers.
std::vector<DefId<MaterialDef>> materials_in(const Level& level);
/// Paints materials, and remembers the latest, so that a level's can be painted while it loads. For any thread.
class MaterialPainter {
public:
    explicit MaterialPainter(const Typeface& hieroglyphs) : patterns_(hieroglyphs) {}

    /// These two throw BadInput if a picture is broken.
    [[nodiscard]] std::vector<MaterialImages> images_of(std::span<const MaterialDef* const> materials) const;
    [[nodiscard]] Materials upload(const std::vector<DefId<MaterialDef>>& used, const Defs& defs) const;
    /// After it, those are quick for this level. The painter and `defs` must outlive it.
    [[nodiscard]] Stage stage_for(const Level& level, const Defs& defs, double weight) const;

private:
    [[nodiscard]] std::shared_ptr<const MaterialImages> painted(const MaterialDef::Look& look) const;

    Patterns patterns_;
    mutable std::mutex sharing_;
    mutable std::map<std::uint64_t, std::shared_ptr<const MaterialImages>> painted_; ///< By a hash of the look.
};

} // namespace kheper
