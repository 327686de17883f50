#pragma once

#include <cstdint>

namespace kheper {

/// Names a definition of any kind.
struct DefKey {
    std::int32_t index = -1;
    std::uint32_t name_hash = 0;

    explicit operator bool() const { return index >= 0; }
    bool operator==(const DefKey&) const = default;

    /// State hashes take the name, not the index, so that adding an unrelated definition changes none of them.
    [[nodiscard]] std::uint32_t identity() const { return name_hash; }
};

/// Names a definition of one kind: `defs[id]`.
template <class Def>
struct DefId : DefKey {};

struct AbilityDef;
struct BodyDef;
struct BrainDef;
struct FeatDef;
struct ForceDef;
struct GunDef;
struct MeleeDef;
struct PropDef;
struct WaveDef;
struct MaterialDef;
struct ModeDef;
struct ModelDef;
struct MusicDef;
struct SkyDef;
struct SoundDef;
struct VisualDef;

} // namespace kheper
