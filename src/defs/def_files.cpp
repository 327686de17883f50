#include "defs/def_files.hpp"

#include "core/hash.hpp"
#include "core/suggestions.hpp"
#include "core/system_paths.hpp"
#include "core/text.hpp"
#include "defs/music_def.hpp"
#include "defs/sound_def.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kheper {

void refuse(const toml::source_region& where, std::string cause) {
    throw BadInput({where.path ? *where.path : "", static_cast<int>(where.begin.line), std::move(cause)});
}

void DefFiles::add(std::span<const Path> folders, std::string_view kind, const std::map<Path, std::string>& drafts) {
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
        if (kind == SoundDef::folder || kind == MusicDef::folder) {
            add_audio_files(folder, kind);
        }
    }
}

void DefFiles::add_audio_files(const Path& folder, std::string_view kind) {
    for (const std::string_view extension : audio_extensions) {
        for (const Path& file : files_in(folder / kind, extension)) {
            if (const Result<void> within = require_within(file, folder); !within) {
                faults_.push_back(within.error());
            }
            const std::string name = file.stem().string();
            auto& tables = kinds_[kind][name];
            if (tables.empty() || Path(*tables.back().source().path).parent_path() != file.parent_path()) {
                toml::table table = parse_toml("", file);
                if (!tables.empty()) {
                    table.insert("extends", name);
                }
                tables.push_back(std::move(table));
            }
            audio_files_[*tables.back().source().path] = file;
        }
    }
}

AudioFile DefFiles::audio_file_of(const Lineage& lineage, std::string_view recipe_key) const {
    for (const toml::table* table : lineage) {
        if (const auto found = audio_files_.find(*table->source().path); found != audio_files_.end()) {
            const Path& file = found->second;
            const auto time = static_cast<std::int64_t>(written_at(file).time_since_epoch().count());
            std::error_code gone;
            return {file.string(), hash_of_all(time, std::filesystem::file_size(file, gone))};
        }
        if (table->contains(recipe_key)) {
            break;
        }
    }
    return {};
}

std::map<std::string, Path> DefFiles::add_pictures(std::span<const Path> folders, std::string_view kind) {
    std::map<std::string, Path> pictures;
    for (const Path& folder : folders) {
        for (const Path& file : files_in(folder / kind, ".png")) {
            if (const Result<void> within = require_within(file, folder); !within) {
                faults_.push_back(within.error());
            }
            const std::vector<std::string> known = names(kind);
            const auto same = std::ranges::find(known, lower_case(file.stem().string()), lower_case);
            const std::string name = same != known.end() ? *same : file.stem().string();
            pictures[name] = file;
            kinds_[kind].try_emplace(name, 1);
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
