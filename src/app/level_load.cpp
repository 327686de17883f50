#include "app/level_load.hpp"

#include "app/ghost_runs.hpp"
#include "app/level_list.hpp"
#include "platform/host.hpp"
#include "present/bake/lighting.hpp"
#include "replay/run_file.hpp"

namespace kheper {

LevelLoad::LevelLoad(LaunchOptions options, const Settings& settings)
    : options_(std::move(options)), run_(options_.run.empty() ? std::nullopt : std::optional(read_run(options_.run))),
      choice_(run_ ? choice_for_run(*run_, options_.run, options_.choice)
                   : choice_for(options_.choice.level, options_.choice, settings)),
      shipped_name_(shipped_name_of(find_level(choice_.level, data_folders(choice_.mods)))),
      fetched_(or_throw(fetch())), download_share_(fetched_ < 1 ? 0.6 : 0) {}

Result<double> LevelLoad::fetch() const {
    return shipped_name_ ? fetch_level(*shipped_name_) : 1;
}

const ConfigParts& LevelLoad::read() {
    if (!parts_) {
        parts_ = run_ ? read_parts_of(*run_, choice_) : read_parts(choice_);
        level_ = parts_->level.get();
        ghost_ = options_.ghost.empty() ? std::nullopt : std::optional(read_rival(options_.ghost, *parts_));
    }
    return *parts_;
}

void LevelLoad::read_now() {
    if (fetched_ == 1) {
        read();
    }
}

Stages LevelLoad::stages_after_reading(const ConfigParts& parts, const MaterialPainter& painter,
                                       const ModelLibrary& models) {
    const auto gather_files = [this, &parts] {
        LaunchFiles& files = files_.emplace(LaunchFiles{.config = parts.config()});
        files.run = run_ ? with_poses(std::move(*run_), options_.run) : nullptr;
        files.ghost = ghost_ ? with_poses(std::move(*ghost_), options_.ghost) : nullptr;
        files.shipped = shipped_runs_of(*parts.level, choice_.mods, files.problems);
    };
    Stages stages{Stage::planned(8, [&parts] { return parts.navigation_stages(); }), Stage::single(1, gather_files),
                  painter.stage_for(*parts.level, *parts.defs, 4)};
    const bool is_side_on = (*parts.defs)[parts.level->mode].is_side_on();
    if (!is_side_on) {
        stages.push_back(models.stage_for(models_in(*parts.level, *parts.defs, parts.options.body_in(*parts.level)),
                                          *parts.defs, 4));
    }
    // With threads, play begins while the light is baked.
    if (!has_threads() && !is_side_on) {
        stages.push_back(Stage::planned(
            12, [&parts] { return Lighting::stages_to_cache(*parts.level, *parts.defs, level_cache()); }));
    }
    return stages;
}

std::optional<LaunchFiles> LevelLoad::advance(std::chrono::duration<double> time, const MaterialPainter& painter,
                                              const ModelLibrary& models) {
    if (fetched_ < 1) {
        fetched_ = or_throw(fetch());
    }
    if (!task_) {
        task_.emplace(Stages{Stage::single(1, [this] { read(); }), Stage::planned(9, [this, &painter, &models] {
                                 return stages_after_reading(read(), painter, models);
                             })});
    }
    return fetched_ == 1 && task_->advance(time) ? std::move(files_) : std::nullopt;
}

std::string LevelLoad::heading() const {
    if (const Level* level = level_; level != nullptr && !(options_.choice.level.empty() && options_.run.empty())) {
        return level->title;
    }
    return fetched_ < 1 ? "Downloading" : "Loading";
}

double LevelLoad::progress() const {
    return download_share_ * fetched_ + (1 - download_share_) * (task_ ? task_->progress() : 0);
}

} // namespace kheper
