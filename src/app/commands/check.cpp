#include "app/commands/commands.hpp"
#include "level/load.hpp"
#include "level/map/layers.hpp"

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

void note_warnings(const Level& level, Report& report) {
    for (const Error& warning : level.warnings) {
        report.warnings.push_back(warning.as_warning());
    }
}

void check_map(const std::vector<Path>& mods, Report& report) {
    const std::string text = or_throw(read_file(report.path, most_map_megabytes));
    count_parts(or_throw(parse_map(text, report.path.string())), report);
    const Defs defs = or_throw(load_defs(data_folders(mods, report.path)));
    note_warnings(or_throw(level_from_text(text, report.path, defs)), report);
}

/// A file in a folder that the game never opens would otherwise be silently without effect.
void note_stray_files(const Path& mod, Report& report) {
    const auto kinds =
        std::apply([](const auto&... shelves) { return std::vector{shelves.folder...}; }, Defs{}.shelves);
    const std::vector<std::string> known(kinds.begin(), kinds.end());
    std::vector<Path> folders{mod};
    for (const auto& entry : std::filesystem::directory_iterator(mod)) {
        if (std::ranges::count(known, entry.path().filename().string()) == 0) {
            folders.push_back(entry.path());
        }
    }
    std::ranges::sort(folders);
    for (const Path& folder : folders) {
        for (const Path& file : files_in(folder, ".toml")) {
            const std::string cause = fmt::format("is not read: a definition goes in {}/", fmt::join(known, "/, "));
            report.warnings.push_back(Error{file.string(), 0, cause}.as_warning());
        }
    }
}

void check_mod(std::vector<Path> mods, Report& report) {
    mods.push_back(report.path);
    note_stray_files(report.path, report);
    const Defs defs = or_throw(load_defs(data_folders(mods)));
    for (const Path& folder : {report.path, report.path / "levels"}) {
        for (const Path& map : files_in(folder, ".map")) {
            note_failure(report, [&] { note_warnings(or_throw(load_level(map, defs)), report); });
        }
    }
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
            std::filesystem::is_directory(path) ? check_mod(arguments.mods, report) : check_map(arguments.mods, report);
        });
        all_ok = all_ok && report.errors.empty();
        reports.push_back(to_json(report));
        for (const std::string& error : report.errors) {
            fmt::print(stderr, "{}\n", error);
        }
        if (!arguments.json) {
            for (const std::string& warning : report.warnings) {
                fmt::print(stderr, "{}\n", warning);
            }
            fmt::print("{}: {}\n", path.string(), report.errors.empty() ? "ok" : "not ok");
        }
    }
    if (arguments.json) {
        fmt::print("{}\n", reports.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
    }
    return all_ok ? 0 : 1;
}

} // namespace kheper
