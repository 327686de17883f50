#include "replay/run_store.hpp"

#include "core/text.hpp"
#include "replay/run_file.hpp"

#include <fmt/format.h>

#include <sstream>

namespace kheper {
namespace {

/// A best's file is this, then its fingerprint.
std::string category_of(std::string_view body, std::string_view difficulty, std::uint64_t seed) {
    return fmt::format("best-{}-{}-{}-", body, difficulty, seed);
}

std::string best_file_name(std::string_view category, const Fingerprint& fingerprint) {
    return fmt::format("{}{:016x}.krun", category, fingerprint.rules);
}

/// A table is a folder of runs, each named SCORE-WAVE-SEED, so it has no index to fall out of step.
std::string table_name(std::string_view body, std::string_view difficulty, const std::vector<std::string>& mods) {
    return fmt::format("scores-{}-{}{}{}", body, difficulty, mods.empty() ? "" : "+", fmt::join(mods, "+"));
}

std::vector<HighScore> table_in(const Path& folder) {
    std::vector<HighScore> table;
    for (const Path& file : files_in(folder, ".krun")) {
        std::istringstream name(file.stem().string());
        HighScore score;
        if (char dash = 0; name >> score.tally.score >> dash >> score.tally.wave >> dash >> score.seed) {
            table.push_back(score);
        }
    }
    std::ranges::sort(table, std::greater(),
                      [](const HighScore& row) { return std::tuple(row.tally.score, row.tally.wave, row.seed); });
    table.resize(std::min(table.size(), RunStore::table_length));
    return table;
}

} // namespace

std::vector<HighScore> RunStore::high_scores(const std::string& level, const std::string& body,
                                             const std::string& difficulty,
                                             const std::vector<std::string>& mods) const {
    wait();
    return table_in(folder_ / level / table_name(body, difficulty, mods));
}

void RunStore::keep_as_high_score(const Run& run, const HighScore& score, const std::string& text) {
    const Path folder = folder_ / run.level / table_name(run.body, run.difficulty, run.mods);
    if (const std::vector<HighScore> table = table_in(folder);
        table.size() < table_length || score.tally.score > table.back().tally.score) {
        const std::string name = fmt::format("{}-{}-{}.krun", score.tally.score, score.tally.wave, score.seed);
        if (const Result<void> written = write_file_and_folders(folder / name, text); !written) {
            report(written.error());
        }
    }
}

void RunStore::wait() const {
    if (writing_.valid()) {
        writing_.wait();
    }
}

void RunStore::report(Error problem) {
    const std::scoped_lock lock(reporting_);
    problems_.push_back(std::move(problem));
}

std::vector<Error> RunStore::take_problems() {
    const std::scoped_lock lock(reporting_);
    return std::exchange(problems_, {});
}

RunStore::Shelved RunStore::open(const Path& file) {
    if (std::error_code unreachable; !std::filesystem::exists(file, unreachable)) {
        return {};
    }
    try {
        return {std::make_shared<const Run>(read_run(file))};
    } catch (const NewerFormat& newer) {
        report({file.string(), 0, newer.error().cause + ". It is left alone, and no new best takes its place"});
        return {.can_be_replaced = false};
    } catch (const BadInput& bad) {
        Error problem = bad.error();
        const Result<Path> aside = set_aside(file);
        problem.cause += aside ? ". The file is kept as " + aside->filename().string() : "";
        report(std::move(problem));
        return {.can_be_replaced = aside.has_value()};
    }
}

std::shared_ptr<const Run> RunStore::best_at(const Venue& venue) {
    const StartOptions& options = venue.options;
    const std::string& body = (*venue.defs)[options.body_in(*venue.level)].name;
    return best_in(venue.level->name, category_of(body, options.difficulty, options.seed), venue.fingerprint);
}

std::shared_ptr<const Run> RunStore::latest_best(const std::string& level, const std::string& body,
                                                 const std::string& difficulty) {
    return best_in(level, category_of(body, difficulty, StartOptions{}.seed), {});
}

std::shared_ptr<const Run> RunStore::best_in(const std::string& level, const std::string& category,
                                             const Fingerprint& wanted) {
    wait();
    const std::string exact = best_file_name(category, wanted);
    std::vector<Path> files = files_in(folder_ / level, ".krun");
    std::erase_if(files, [&](const Path& file) { return !file.filename().string().starts_with(category); });
    std::ranges::sort(files, std::greater(), [&](const Path& file) {
        std::error_code gone;
        return std::tuple(file.filename() == exact, std::filesystem::last_write_time(file, gone), file);
    });
    for (const Path& file : files) {
        if (std::shared_ptr<const Run> run = open(file).run) {
            return run;
        }
    }
    return nullptr;
}

void RunStore::keep(std::shared_ptr<const Run> run) {
    writing_ = std::async(std::launch::async, [this, kept = std::move(run), earlier = writing_]() mutable {
        // Both are let go here, or every run since the game began would be held in a chain.
        const std::shared_ptr<const Run> own = std::move(kept);
        if (const std::shared_future<void> before = std::move(earlier); before.valid()) {
            before.wait();
        }
        const std::string text = run_text(*own);
        if (own->can_be_best()) {
            keep_as_best(*own, text);
        } else if (const Tally tally = own->tally.value_or(Tally{}); tally.score > 0 && own->marks.empty()) {
            keep_as_high_score(*own, {tally, own->seed}, text);
        }
        keep_as_attempt(*own, text);
    });
}

void RunStore::keep_as_best(const Run& run, const std::string& text) {
    const Path file =
        folder_ / run.level / best_file_name(category_of(run.body, run.difficulty, run.seed), run.fingerprint);
    // Read afresh, since another copy of the game may have bettered it.
    const Shelved best = open(file);
    if (best.can_be_replaced && (!best.run || run.ticks < best.run->ticks)) {
        if (const Result<void> written = write_file_and_folders(file, text); !written) {
            report(written.error());
        }
    }
}

void RunStore::keep_as_attempt(const Run& run, const std::string& text) {
    const Path folder = folder_ / run.level / "attempts";
    std::vector<Path> files = files_in(folder, ".krun");
    // One that the player has renamed is theirs to keep.
    const auto number_of = [](const Path& file) { return parse_number(file.stem().string()).value_or(0); };
    std::erase_if(files, [&](const Path& file) { return number_of(file) < 1; });
    std::ranges::sort(files, {}, number_of);
    const double number = files.empty() ? 1 : number_of(files.back()) + 1;
    if (const Result<void> written = write_file_and_folders(folder / fmt::format("{:06.0f}.krun", number), text);
        !written) {
        report(written.error());
        return;
    }
    for (std::size_t index = 0; index + most_attempts <= files.size(); ++index) {
        std::error_code left_for_next_time;
        std::filesystem::remove(files[index], left_for_next_time);
    }
}

} // namespace kheper
