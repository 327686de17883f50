#include "defs/defs.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "defs/def_files.hpp"
#include "defs/toml_fields.hpp"

namespace kheper {
namespace {

template <class Def>
Companions companions_of() {
    if constexpr (requires { Def::companions; }) {
        return Def::companions;
    }
    return {};
}

template <class Def>
void fill(DefTable<Def>& table, const DefFiles& files, EffectKinds effect_kinds, std::vector<Error>& faults) {
    table.names = files.names(Def::folder);
    for (const std::string& name : table.names) {
        Def& def = table.defs.emplace_back();
        def.name = name;
        TomlFields fields(files, name, effect_kinds);
        const Result<void> read = catching([&] {
            const Lineage lineage = files.lineage(Def::folder, name);
            if constexpr (requires { def.file.stamp; }) {
                def.file = AudioFile::at(files.file_of(lineage, Def::companions));
            } else if constexpr (requires { def.file; }) {
                def.file = files.file_of(lineage, Def::companions);
            }
            fields.read(lineage, [&] { declare(fields, def); });
        });
        // All that extend a faulty file share its fault.
        if (!read && std::ranges::count(faults, read.error().text(), &Error::text) == 0) {
            faults.push_back(read.error());
        }
    }
}

/// Returns the faults. With any, the tables are of no use.
template <class... Def>
std::vector<Error> fill(std::tuple<DefTable<Def>...>& tables, const DataFolders& folders, EffectKinds effect_kinds,
                        const Drafts& drafts) {
    DefFiles files;
    (files.add(folders, Def::folder, drafts, companions_of<Def>()), ...);
    std::map<std::string, Path> pictures = files.add_pictures(folders);
    std::vector<Error> faults = files.faults();
    if (!faults.empty()) {
        return faults;
    }
    (fill(std::get<DefTable<Def>>(tables), files, effect_kinds, faults), ...);
    for (MaterialDef& material : std::get<DefTable<MaterialDef>>(tables).defs) {
        material.picture = pictures[lower_case(material.name)];
        material.normals = pictures[lower_case(material.name) + std::string(MaterialDef::normals_suffix)];
    }
    return faults;
}

} // namespace

std::vector<Error> faults_in_defs(const DataFolders& folders, EffectKinds effect_kinds) {
    Defs defs;
    return fill(defs.tables, folders, effect_kinds, {});
}

DefKey key_among(std::span<const std::string> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        return {};
    }
    return {static_cast<std::int32_t>(found - names.begin()), static_cast<std::uint32_t>(hash_text(name))};
}

const WeaponDef& Defs::operator[](WeaponId id) const {
    switch (id.rack) {
    case WeaponId::Rack::melee:
        return (*this)[DefId<MeleeDef>{id.key}];
    case WeaponId::Rack::ability:
        return (*this)[DefId<AbilityDef>{id.key}];
    case WeaponId::Rack::gun:
        break;
    }
    return (*this)[DefId<GunDef>{id.key}];
}

Result<Defs> read_defs(const DataFolders& folders, EffectKinds effect_kinds, const Drafts& drafts) {
    return catching([&] {
        Defs defs;
        if (const std::vector<Error> faults = fill(defs.tables, folders, effect_kinds, drafts); !faults.empty()) {
            throw BadInput(faults.front());
        }
        const auto game = defs.table<RulesDef>().find("game");
        if (!game) {
            throw BadInput({(folders.front() / "rules/game.toml").string(), 0, "is missing"});
        }
        defs.rules = defs[game];
        return defs;
    });
}

} // namespace kheper
