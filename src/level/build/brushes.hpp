#pragma once

#include "level/build/draft.hpp"

namespace kheper {

inline constexpr std::string_view no_ladders = "ladders do not work here: nobody can climb them";

/// What an entity's class makes of its brushes, whatever their textures say.
struct BrushUse {
    std::optional<Contents> contents;
    DefId<MaterialDef> material; ///< For every face that is drawn.
};

/// Turns an entity's brushes and patches into hulls and surfaces.
void add_brushes(LevelDraft& draft, const MapEntity& entity, Geometry& into, BrushUse use = {});

/// The material that `texture` shows on a face that looks along `normal`.
DefId<MaterialDef> material_on(const Texture& texture, const Vec3& normal, const Defs& defs);

/// The same polygon, seen from behind.
Surface back_of(Surface surface);

} // namespace kheper
