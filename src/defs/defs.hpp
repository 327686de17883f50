// Every definition, read from `data/` and the mods laid over it. Immutable once loaded.
#pragma once

#include "core/files.hpp"
#include "defs/body_def.hpp"
#include "defs/brain_def.hpp"
#include "defs/campaign_def.hpp"
#include "defs/feat_def.hpp"
#include "defs/force_def.hpp"
#include "defs/material_def.hpp"
#include "defs/mode_def.hpp"
#include "defs/model_def.hpp"
#include "defs/music_def.hpp"
#include "defs/prop_def.hpp"
#include "defs/rules_def.hpp"
#include "defs/sky_def.hpp"
#include "defs/sound_def.hpp"
#include "defs/soundscape_def.hpp"
#include "defs/upgrade_def.hpp"
#include "defs/visual_def.hpp"
#include "defs/wave_def.hpp"
#include "defs/weapon_def.hpp"

#include <map>
#include <tuple>

namespace kheper {

/// The shipped data first, then each mod. A later folder's file takes the place of an earlier one's.
using DataFolders = std::vector<Path>;

/// Texts that are read in place of the files of those names, which need not exist.
using Drafts = std::map<Path, std::string>;

/// `name`'s key among the sorted `names` of one kind of definition; false if it is not there.
DefKey key_among(std::span<const std::string> names, std::string_view name);

/// The definitions of one kind, in alphabetical order.
template <class Def>
struct DefTable {
    static constexpr std::string_view folder = Def::folder;
    std::vector<std::string> names;
    std::vector<Def> defs;

    [[nodiscard]] DefId<Def> find(std::string_view name) const { return {key_among(names, name)}; }
};

struct Defs {
    std::tuple<DefTable<RulesDef>, DefTable<BodyDef>, DefTable<GunDef>, DefTable<MeleeDef>, DefTable<AbilityDef>,
               DefTable<ForceDef>, DefTable<PropDef>, DefTable<BrainDef>, DefTable<WaveDef>, DefTable<ModeDef>,
               DefTable<UpgradeDef>, DefTable<FeatDef>, DefTable<CampaignDef>, DefTable<MaterialDef>, DefTable<SkyDef>,
               DefTable<ModelDef>, DefTable<VisualDef>, DefTable<SoundDef>, DefTable<MusicDef>, DefTable<SoundscapeDef>>
        tables;
    RulesDef rules; ///< `rules/game.toml`

    template <class Def>
    [[nodiscard]] const DefTable<Def>& table() const {
        return std::get<DefTable<Def>>(tables);
    }

    template <class Def>
    const Def& operator[](DefId<Def> id) const {
        return table<Def>().defs[id.index];
    }

    const WeaponDef& operator[](WeaponId id) const;
};

/// The game's own kinds of effect are the simulation's, so it calls this through `load_defs`.
Result<Defs> read_defs(const DataFolders& folders, EffectKinds effect_kinds, const Drafts& drafts = {});

/// The first fault of each file, where `read_defs` gives only the first of all.
std::vector<Error> faults_in_defs(const DataFolders& folders, EffectKinds effect_kinds);

} // namespace kheper
