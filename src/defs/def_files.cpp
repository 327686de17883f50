#include "defs/def_files.hpp"

#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "defs/material_def.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kheper {

void refuse(const toml::source_region& where, std::string cause) {
    throw BadInput({where.path ? *where.path : "", static_cast<int>(where.begin.line), std::move(cause)});
}

void DefFiles::add(std::span<const Path> folders, std::string_view kind, const std::map<Path, std::string>& drafts,
                   const Companions& companions) {
    Versions& versions = kinds_[kind];
    const auto take = [&](const Path& file, const auto& read) {
        Result<toml::table> table = catching(read);
        table ? versions[file.stem().string()].push_back(std::move(*table)) : faults_.push_back(table.error());
    };
    for (const Path& folder : folders) {
        for (const Path& file : files_in(folder / kind, ".toml")) {
            if (!drafts.contains(file)) {
                take(file, [&] {
                    or_throw(require_within(file, folder));
                    return read_toml(file);
                });
            }
        }
        for (const auto& draft : drafts) {
            if (draft.first.parent_path() == folder / kind) {
                take(draft.first, [&] { return parse_toml(draft.second, draft.first); });
            }
        }
        for (const std::string_view extension : companions.extensions) {
            for (const Path& file : files_in(folder / kind, extension)) {
                if (const Result<void> within = require_within(file, folder); !within) {
                    faults_.push_back(within.error());
                }
                add_companion(file, versions, companions.keeps_fields);
            }
        }
    }
}

void DefFiles::add_companion(const Path& file, Versions& versions, bool keeps_fields) {
    const std::string name = file.stem().string();
    std::vector<toml::table>& tables = versions[name];
    if (tables.empty() || Path(*tables.back().source().path).parent_path() != file.parent_path()) {
        toml::table table = parse_toml("", file);
        if (keeps_fields && !tables.empty()) {
            table.insert("extends", name);
        }
        tables.push_back(std::move(table));
    }
    files_[*tables.back().source().path] = file;
}

Path DefFiles::file_of(const Lineage& lineage, const Companions& companions) const {
    for (const toml::table* table : lineage) {
        if (const auto found = files_.find(*table->source().path); found != files_.end()) {
            return found->second;
        }
        if (table->contains(companions.replaced_by)) {
            break;
        }
    }
    return {};
}

std::map<std::string, Path> DefFiles::add_pictures(std::span<const Path> folders) {
    std::map<std::string, Path> pictures;
    for (const Path& folder : folders) {
        for (const std::string_view extension : MaterialDef::picture_extensions) {
            for (const Path& file : files_in(folder / MaterialDef::folder, extension)) {
                if (const Result<void> within = require_within(file, folder); !within) {
                    faults_.push_back(within.error());
                }
                pictures[lower_case(file.stem().string())] = file;
            }
        }
    }
    Versions& materials = kinds_[MaterialDef::folder];
    std::set<std::string> known;
    for (const auto& [name, versions] : materials) {
        known.insert(lower_case(name));
    }
    // In order of name, so a picture comes before its normal map.
    for (const auto& [name, file] : pictures) {
        const bool is_normals = name.ends_with(MaterialDef::normals_suffix) &&
                                known.contains(name.substr(0, name.size() - MaterialDef::normals_suffix.size()));
        if (!is_normals && known.insert(name).second) {
            materials.try_emplace(file.stem().string(), 1);
        }
    }
    return pictures;
}

std::vector<std::string> DefFiles::names(std::string_view kind) const {
    std::vector<std::string> names;
    for (const auto& [name, files] : kinds_.at(kind)) {
        names.push_back(name);
    }
    return names;
}

Lineage DefFiles::lineage(std::string_view kind, const std::string& name) const {
    const Versions& versions = kinds_.at(kind);
    Lineage lineage{&versions.at(name).back()};
    while (const toml::node* extends = lineage.back()->get("extends")) {
        if (!extends->is_string()) {
            refuse(extends->source(), "'extends' must be a name in quotes");
        }
        const std::string& base = extends->as_string()->get();
        const auto files = versions.find(base);
        if (files == versions.end()) {
            refuse(extends->source(), no_such_definition(kind, base, names(kind)));
        }
        const auto unused = std::find_if(files->second.rbegin(), files->second.rend(), [&](const toml::table& file) {
            return std::ranges::find(lineage, &file) == lineage.end();
        });
        if (unused == files->second.rend()) {
            refuse(extends->source(), fmt::format("extending {} goes round in a circle", in_quotes(base)));
        }
        lineage.push_back(&*unused);
    }
    return lineage;
}

} // namespace kheper
