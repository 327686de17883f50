#include "app/profile/progress_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kheper {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Playthrough, campaign, difficulty, splits, clock, deaths, is_fair, mods, id, rules)

namespace {

constexpr int progress_format_version = 1;

SavedProgress progress_in(nlohmann::json json) {
    SavedProgress progress{.finished = json.at("finished"), .best_playthroughs = json.at("best_journeys")};
    if (nlohmann::json& playthrough = json.at("journey"); !playthrough.is_null()) {
        playthrough.emplace("id", 0);
        playthrough.emplace("rules", 0);
        progress.playthroughs.push_back(playthrough);
    }
    std::ranges::copy(json.value("other_journeys", std::vector<Playthrough>()),
                      std::back_inserter(progress.playthroughs));
    progress.bests_by_rules = json.value("bests_by_rules", progress.bests_by_rules);
    progress.ended_clocks = json.value("ended_clocks", progress.ended_clocks);
    return progress;
}

std::string progress_text(const SavedProgress& progress) {
    const std::vector<Playthrough>& playthroughs = progress.playthroughs;
    const nlohmann::json json{
        {"version", progress_format_version},
        {"finished", progress.finished},
        {"journey", playthroughs.empty() ? nullptr : nlohmann::json(playthroughs.front())},
        {"other_journeys", std::vector(playthroughs.begin() + (playthroughs.empty() ? 0 : 1), playthroughs.end())},
        {"best_journeys", progress.best_playthroughs},
        {"bests_by_rules", progress.bests_by_rules},
        {"ended_clocks", progress.ended_clocks}};
    return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

/// Nothing, where there is no file or a faulty one has been set aside. Throws BadInput if it must be left alone.
std::optional<SavedProgress> read_progress(const Path& file, std::vector<Error>& problems) {
    if (std::error_code unreachable; !std::filesystem::exists(file, unreachable)) {
        return std::nullopt;
    }
    const Result<std::string> text = read_file(file, 16);
    std::string cause = text ? "" : text.error().cause;
    try {
        auto json = nlohmann::json::parse(text.value_or(""));
        if (json.at("version").get<int>() > progress_format_version) {
            throw BadInput({file.string(), 0, "is from a newer Kheper. It is left alone, and progress is not saved"});
        }
        return progress_in(std::move(json));
    } catch (const nlohmann::json::exception& error) {
        cause = text ? error.what() : cause;
    }
    const Result<Path> aside = set_aside(file);
    if (!aside) {
        throw BadInput({file.string(), 0, "cannot be read, and is left alone: " + cause});
    }
    problems.push_back(
        {file.string(), 0, fmt::format("cannot be read, and is kept as {}: {}", aside->filename().string(), cause)});
    return std::nullopt;
}

} // namespace

ProgressOnDisk update_progress(const Path& file, const SavedProgress& base, const SavedProgress& ours) {
    ProgressOnDisk result;
    const Result<void> updated = catching([&] {
        const FolderLock others(followed(file).parent_path());
        const std::optional<SavedProgress> theirs = read_progress(file, result.problems);
        SavedProgress all = theirs ? merged(base, ours, *theirs) : ours;
        if (all != theirs.value_or(SavedProgress{})) {
            or_throw(write_file_and_folders(file, progress_text(all)));
        }
        result.progress = std::move(all);
    });
    if (!updated) {
        result.problems.push_back(updated.error());
    }
    return result;
}

} // namespace kheper
