#include "defs/defs.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "defs/def_files.hpp"
#include "defs/toml_fields.hpp"

namespace kheper {
namespace {

template <class Def>
void fill(Shelf<Def>& shelf, const DefFiles& files) {
    shelf.names = files.names(Def::folder);
    for (const std::string& name : shelf.names) {
        Def& def = shelf.defs.emplace_back();
        def.name = name;
        TomlFields fields(files, name);
        fields.read(files.lineage(Def::folder, name), [&] { declare(fields, def); });
    }
}

template <class... Def>
void fill(std::tuple<Shelf<Def>...>& shelves, const DataFolders& folders) {
    DefFiles files;
    (files.add(folders, Def::folder), ...);
    (fill(std::get<Shelf<Def>>(shelves), files), ...);
}

} // namespace

DefKey key_among(std::span<const std::string> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        return {};
    }
    return {static_cast<std::int32_t>(found - names.begin()), static_cast<std::uint32_t>(hash_text(name))};
}

Result<Defs> load_defs(const DataFolders& folders) {
    return catching([&] {
        Defs defs;
        fill(defs.shelves, folders);
        const auto game = defs.shelf<RulesDef>().find("game");
        if (!game) {
            throw BadInput({(folders.front() / "rules/game.toml").string(), 0, "is missing"});
        }
        defs.rules = defs[game];
        return defs;
    });
}

} // namespace kheper
