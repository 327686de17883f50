#include "app/cli/commands.hpp"
#include "app/mod_layout.hpp"
#include "app/profile/settings.hpp"
#include "audio/files/faults.hpp"
#include "bots/solver/solve.hpp"
#include "core/suggestions.hpp"
#include "core/terminal.hpp"
#include "core/text.hpp"
#include "defs/def_files.hpp"
#include "level/load.hpp"
#include "level/map/layers.hpp"
#include "model/model.hpp"
#include "platform/folders.hpp"
#include "render/image.hpp"
#include "workbench/documents/outline.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kheper {
namespace {

struct Report {
    Path path;
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    std::vector<std::pair<std::string, std::size_t>> counts;
};

void count_parts(MapFile map, Report& report) {
    std::size_t brushes = 0;
    std::size_t faces = 0;
    std::size_t patches = 0;
    for (const MapEntity& entity : map.entities) {
        brushes += entity.brushes.size();
        patches += entity.patches.size();
        for (const MapBrush& brush : entity.brushes) {
            faces += brush.faces.size();
        }
    }
    report.counts = {{"entities", map.entities.size()}, {"brushes", brushes}, {"faces", faces}, {"patches", patches}};
    report.counts.emplace_back("omitted_brushes", drop_omitted_layers(map));
}

template <class Check>
void note_failure(Report& report, const Check& check) {
    if (const Result<void> result = catching(check); !result) {
        report.errors.push_back(result.error().text());
    }
}

void note_warnings(const Level& level, const ModeDef& mode, const Path& map, Report& report) {
    std::vector<std::string> actions;
    for (const Binding& binding : default_bindings()) {
        if (binding.holds_in(scope_of(mode))) {
            actions.push_back(fmt::format("{{{}}}", binding.name()));
        }
    }
    for (const std::string& message : level.messages) {
        for (const std::string_view word : split(message)) {
            if (word.starts_with('{') && std::ranges::count(actions, word.substr(0, word.find('}') + 1)) == 0) {
                report.warnings.push_back(
                    Error{map.string(), 0, unknown_name("key in a message", word, actions)}.as_warning());
            }
        }
    }
    if (!mode.is_for_score() && !has_finish(level)) {
        report.warnings.push_back(
            Error{map.string(), level.line, "there is no trigger_finish, so the level never ends"}.as_warning());
    }
    for (const Error& warning : level.warnings) {
        report.warnings.push_back(warning.as_warning());
    }
}

void check_map(const std::vector<Path>& mods, Report& report) {
    const std::string text = or_throw(read_file(report.path, most_map_megabytes));
    count_parts(or_throw(parse_map(text, report.path.string())), report);
    const Defs defs = or_throw(load_defs(data_folders(mods, report.path)));
    const Level level = or_throw(level_from_text(text, report.path, defs));
    note_warnings(level, defs[level.mode], report.path, report);
}

/// A definition, or a folder of them, is checked as part of the mod that it is in.
Path mod_around(const Path& path) {
    const Path folder = std::filesystem::is_directory(path) ? path : std::filesystem::canonical(path).parent_path();
    return holds_definitions(folder) ? std::filesystem::proximate(folder / "..") : folder;
}

void note_unreached_states(const Defs& defs, const DefFiles& files, Report& report) {
    for (const BrainDef& brain : defs.table<BrainDef>().defs) {
        // One that is inherited may have been cut off on purpose.
        const toml::table& file = *files.lineage(BrainDef::folder, brain.name).front();
        for (const std::string& state : unreached_states(brain)) {
            if (const toml::node* written = file["states"][state].node()) {
                report.warnings.push_back(
                    Error{*written->source().path, static_cast<int>(written->source().begin.line),
                          fmt::format("no transition leads from the start to {}", in_quotes(state))}
                        .as_warning());
            }
        }
    }
}

/// A file that was meant to change a definition, and only adds one that nothing uses.
void note_missed_names(const Path& mod, const Defs& defs, const DefFiles& files, Report& report) {
    const auto note = [&](const Path& file, const std::string& cause) {
        report.warnings.push_back(Error{file.string(), 0, cause}.as_warning());
    };
    for (const auto& [kind, names] : names_in(defs)) {
        for (const Path& file : files_in(mod / kind, ".toml")) {
            const std::string name = file.stem().string();
            if (name != lower_case(name) && key_among(names, lower_case(name))) {
                note(file,
                     fmt::format("is a new definition beside {}. To change that one, name the file in small letters",
                                 in_quotes(lower_case(name))));
            }
        }
    }
    const Lineage in_force = files.lineage(RulesDef::folder, "game");
    for (const Path& file : files_in(mod / RulesDef::folder, ".toml")) {
        const auto is_file = [&](const toml::table* table) { return *table->source().path == file.string(); };
        if (file.stem() != "game" && std::ranges::none_of(in_force, is_file)) {
            note(file, "has no effect: the rules in force are those of rules/game.toml");
        }
    }
}

void note_missing_levels(const Defs& defs, const DefFiles& files, const DataFolders& folders, Report& report) {
    std::vector<std::string> levels;
    std::ranges::transform(level_files(folders), std::back_inserter(levels),
                           [](const Path& file) { return file.stem().string(); });
    const auto check = [&](const toml::source_region& where, std::string_view level) {
        if (!key_among(levels, level)) {
            note_failure(report, [&] { refuse(where, unknown_name("level", level, levels)); });
        }
    };
    for (const std::string& name : defs.table<CampaignDef>().names) {
        const toml::table& file = *files.lineage(CampaignDef::folder, name).front();
        if (const toml::array* listed = file["levels"].as_array()) {
            std::ranges::for_each(*listed, [&](const toml::node& level) { check(level.source(), level.value_or("")); });
        }
        if (const toml::table* opened = file["opens"].as_table()) {
            for (const auto& [level, terms] : *opened) {
                check(level.source(), level.str());
            }
        }
    }
}

void note_broken_pictures(const Path& mod, Report& report) {
    for (const std::string_view extension : MaterialDef::picture_extensions) {
        for (const Path& picture : files_in(mod / MaterialDef::folder, extension)) {
            note_failure(report, [&] { or_throw(read_image(picture)); });
        }
    }
}

/// As far as they can be judged when the definitions cannot be read.
void note_broken_files(const Path& mod, Report& report) {
    note_broken_pictures(mod, report);
    for (const std::string_view extension : ModelDef::extensions) {
        for (const Path& file : files_in(mod / ModelDef::folder, extension)) {
            note_failure(report, [&] {
                if (is_within(file, mod)) {
                    build_model({.file = file});
                }
            });
        }
    }
}

void note_broken_art(const Path& mod, const Defs& defs, Report& report) {
    note_broken_pictures(mod, report);
    std::ranges::transform(faults_in_recordings(defs), std::back_inserter(report.errors), &Error::text);
    for (const ModelDef& model : defs.table<ModelDef>().defs) {
        if ((!model.file.empty() && is_within(model.file, mod)) ||
            std::filesystem::exists(mod / ModelDef::folder / (model.name + ".toml"))) {
            note_failure(report, [&] { build_model(model); });
        }
    }
}

void check_mod(std::vector<Path> mods, Report& report) {
    const Path mod = mod_around(report.path);
    mods.push_back(mod);
    const DataFolders folders = data_folders(mods);
    const StrayFiles strays = stray_files_in(mod);
    std::ranges::transform(strays.errors, std::back_inserter(report.errors), &Error::text);
    std::ranges::transform(strays.warnings, std::back_inserter(report.warnings), &Error::as_warning);
    std::ranges::transform(faults_in_defs(folders, effect_kinds()), std::back_inserter(report.errors), &Error::text);
    if (!report.errors.empty()) {
        note_broken_files(mod, report);
        return;
    }
    const Defs defs = or_throw(load_defs(folders));
    DefFiles files;
    files.add(folders, CampaignDef::folder, {});
    files.add(folders, BrainDef::folder, {});
    files.add(folders, RulesDef::folder, {});
    note_missed_names(mod, defs, files, report);
    note_missing_levels(defs, files, folders, report);
    note_unreached_states(defs, files, report);
    note_broken_art(mod, defs, report);
    for (const Path& folder : {mod, mod / "levels"}) {
        for (const Path& map : files_in(folder, ".map")) {
            note_failure(report, [&] {
                or_throw(require_within(map, mod));
                const Level level = or_throw(load_level(map, defs));
                note_warnings(level, defs[level.mode], map, report);
            });
        }
    }
}

void print_verdict(const Report& report) {
    for (const std::string& warning : report.warnings) {
        print_note("{}", warning);
    }
    const std::size_t count = report.warnings.size();
    const std::string doubts = fmt::format(", with {} warning{}", count, count == 1 ? "" : "s");
    print_line("{}: {}{}", report.path.string(), report.errors.empty() ? "ok" : "not ok", count > 0 ? doubts : "");
}

nlohmann::ordered_json to_json(const Report& report) {
    nlohmann::ordered_json json{{"path", report.path.string()},
                                {"ok", report.errors.empty()},
                                {"errors", report.errors},
                                {"warnings", report.warnings}};
    for (const auto& [name, count] : report.counts) {
        json[name] = count;
    }
    return json;
}

} // namespace

int run_check(const CheckArguments& arguments) {
    auto reports = nlohmann::ordered_json::array();
    bool all_ok = true;
    for (const Path& path : arguments.paths.empty() ? data_folders(arguments.mods) : arguments.paths) {
        Report report{.path = path};
        note_failure(report, [&] {
            if (!std::filesystem::exists(path) &&
                (!path.has_extension() || std::filesystem::is_directory(mods_folder() / path))) {
                const Result<Path> level =
                    catching([&] { return find_level(path.string(), data_folders(arguments.mods)); });
                const bool is_level =
                    level && std::filesystem::exists(*level) && !std::filesystem::is_directory(mods_folder() / path);
                report.path = is_level ? *level : find_mod(path);
            }
            const bool is_mod = std::filesystem::is_directory(report.path) || path.extension() == ".toml";
            is_mod ? check_mod(arguments.mods, report) : check_map(arguments.mods, report);
        });
        all_ok = all_ok && report.errors.empty();
        reports.push_back(to_json(report));
        for (const std::string& error : report.errors) {
            print_note("{}", error);
        }
        if (!arguments.json) {
            print_verdict(report);
        }
    }
    if (arguments.json) {
        fmt::print("{}\n", reports.dump(2, ' ', true, nlohmann::json::error_handler_t::replace));
    }
    return all_ok ? 0 : 1;
}

} // namespace kheper
