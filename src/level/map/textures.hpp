// What a texture's name, and Quake 2's flags, say about a face and its brush.
#pragma once

#include "defs/defs.hpp"
#include "level/collision/contents.hpp"
#include "level/map/map_file.hpp"

namespace kheper {

struct Texture {
    enum class Look : std::uint8_t { hidden, material, sky };

    /// A brush is what its strongest face says: one hint face makes it air, one plain face makes a clip brush solid.
    enum class Claim : std::uint8_t { yields, clips, solid, overrides };

    Look look = Look::material;
    Claim claim = Claim::solid;
    Contents contents = contents::solid;
    DefId<MaterialDef> material;
    bool foreign = false; ///< The material is a stand-in, which the map's alignment was not made for.
};

Texture classify_texture(std::string_view name, const Defs& defs);

/// `texture`, as changed by a face's contents flags.
Texture with_quake2_contents(Texture texture, std::uint32_t flags, const Defs& defs);

} // namespace kheper
