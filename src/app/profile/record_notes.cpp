#include "app/profile/record_notes.hpp"

#include "core/hash.hpp"
#include "platform/folders.hpp"
#include "platform/host.hpp"

#include <fmt/core.h>

#include <sstream>

namespace kheper {

Path notes_file(const Path& map, const LevelChoice& choice) {
    if (!host_traits().has_fixed_data || !choice.mods.empty() || !shipped_name_of(map)) {
        return {};
    }
    std::uint64_t files = 0; // A sum, since they come in no order.
    for (const Path& folder : players_run_folders().all(map)) {
        std::error_code no_folder;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, no_folder)) {
            if (entry.is_regular_file() && entry.path().parent_path().filename() != "attempts") {
                files += hash_of_all(hash_text(entry.path().string()), hash_text(read_file(entry, 64).value_or("")));
            }
        }
    }
    return cache_folder() / fmt::format("records-{:016x}.txt", hash_of_all(files, hash_text(choice.difficulty)));
}

std::optional<Records> read_notes(const Path& file) {
    std::istringstream text(read_file(file, 1).value_or(""));
    Ticks best = 0;
    Ticks older_best = 0;
    if (!(text >> best >> older_best)) {
        return std::nullopt;
    }
    Records records{best > 0 ? std::optional(best) : std::nullopt,
                    older_best > 0 ? std::optional(older_best) : std::nullopt};
    for (HighScore row; text >> row.wave_score.wave >> row.wave_score.score >> row.seed >> row.is_older;) {
        records.scores.push_back(row);
    }
    return records;
}

void write_notes(const Path& file, const Records& records) {
    std::string text = fmt::format("{} {}\n", records.best.value_or(0), records.older_best.value_or(0));
    for (const HighScore& row : records.scores) {
        text += fmt::format("{} {} {} {:d}\n", row.wave_score.wave, row.wave_score.score, row.seed, row.is_older);
    }
    if (!file.empty()) {
        std::ignore = write_file_and_folders(file, text); // Without it, the next time is only slower.
    }
}

} // namespace kheper
