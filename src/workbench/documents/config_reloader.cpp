#include "workbench/documents/config_reloader.hpp"

#include "level/load.hpp"
#include "sim/carry_over.hpp"

#include <ranges>

namespace kheper {
namespace {

bool shapes_the_look(std::string_view folder) {
    constexpr std::array folders{MaterialDef::folder, SkyDef::folder,        ModelDef::folder, SoundDef::folder,
                                 MusicDef::folder,    SoundscapeDef::folder, RulesDef::folder, VisualDef::folder};
    return std::ranges::count(folders, folder) > 0;
}

/// Whether the level as it was loaded can be played under other definitions. Its mode's goal and plane shaped it.
bool can_keep_level(const SessionConfig& now, const Defs& next) {
    return have_same_names(*now.defs, next) && now.mode().goal == next[now.level->mode].goal &&
           now.mode().plane == next[now.level->mode].plane;
}

} // namespace

std::vector<std::string> mod_names(const DataFolders& folders) {
    std::vector<std::string> names;
    for (const Path& folder : folders | std::views::drop(1)) {
        if (std::filesystem::exists(folder)) {
            names.push_back(followed(folder).filename().string());
        }
    }
    return names;
}

StartOptions restated(const StartOptions& options, const Defs& from, const Defs& to) {
    const bool has_difficulty = static_cast<bool>(key_among(to.rules.difficulty_names, options.difficulty));
    return {options.seed, options.body ? to.table<BodyDef>().find(from[options.body].name) : options.body,
            has_difficulty ? options.difficulty : std::string(usual_difficulty), options.heroes};
}

ConfigReloader::ConfigReloader(const SessionConfig& config, const DataFolders& folders, Cache cache)
    : cache_(std::move(cache)), book_(folders, config.defs) {
    watch(config.level->path);
}

void ConfigReloader::watch(const Path& map) {
    std::vector<Path> paths{map};
    for (const Path& folder : book_.folders()) {
        for (const std::string_view kind : names_in(*book_.defs()) | std::views::keys) {
            paths.push_back(folder / kind);
        }
    }
    watch_ = std::make_unique<FileWatch>(std::move(paths));
}

void ConfigReloader::reread(const DataFolders& folders) {
    const Result<void> read = book_.reread(folders);
    defs_fault_ = read ? std::nullopt : std::optional(read.error());
}

void ConfigReloader::follow(const SessionConfig& config, const DataFolders& folders) {
    const bool has_other_mods = mod_names(folders) != config.mods;
    reread(folders);
    watch(config.level->path);
    map_fault_.reset();
    coming_.reset();
    is_level_due_ = has_other_mods || !book_.unsaved().empty();
    changed_folders_ = is_level_due_ ? std::set{std::string(RulesDef::folder)} : std::set<std::string>();
}

void ConfigReloader::notice_files(const Path& map) {
    bool has_new_defs = false;
    for (const Path& file : watch_->take_changes()) {
        if (file != map && !book_.has_written(file)) {
            has_new_defs = true;
            changed_folders_.insert(file.parent_path().filename().string());
        }
        is_level_due_ = is_level_due_ || file == map || has_new_defs;
    }
    if (has_new_defs) {
        reread(book_.folders());
    }
}

std::optional<ConfigReloader::Coming> ConfigReloader::next_revision(const SessionConfig& now, bool is_dragging) {
    notice_files(now.level->path);
    std::set<std::string> changes = book_.take_changes();
    const bool has_changed = !changes.empty();
    changed_folders_.merge(changes);
    is_level_due_ = is_level_due_ || has_changed;
    if (!has_changed && (is_dragging || !is_level_due_)) {
        return std::nullopt;
    }
    // A level holds things that it took from the definitions, such as each body's brain.
    const bool level_fits = can_keep_level(now, *book_.defs());
    std::shared_ptr<const Level> level = now.level;
    bool has_new_look = false;
    if (!is_dragging || !level_fits) {
        is_level_due_ = false;
        Result<Level> loaded = load_level(now.level->path, *book_.defs());
        map_fault_ = loaded ? std::nullopt : std::optional(loaded.error());
        if (loaded) {
            loaded->meshes->keep_in(cache_);
            level = std::make_shared<const Level>(std::move(*loaded));
        } else if (!level_fits) {
            return std::nullopt;
        }
        has_new_look = level->identity != now.level->identity || !level_fits ||
                       std::ranges::any_of(std::exchange(changed_folders_, {}), shapes_the_look);
    }
    if (level->identity == now.level->identity && book_.defs() == now.defs) {
        return std::nullopt;
    }
    const Defs& defs = *book_.defs();
    const DefId<BodyDef> first_body = restated(now.options, *now.defs, defs).body_in(*level);
    return Coming{level, book_.defs(), has_new_look,
                  std::make_unique<Task>(level->meshes->stages_for(walkers_in(*level, defs, first_body), *level))};
}

std::optional<Revision> ConfigReloader::revise(const SessionConfig& now, bool is_dragging) {
    constexpr std::chrono::milliseconds short_wait{100}; // Most edits need less, and so show at once.
    const bool is_new = !coming_;
    if (is_new) {
        coming_ = next_revision(now, is_dragging);
    }
    if (!coming_ || !coming_->baking->advance(is_new ? short_wait : std::chrono::milliseconds())) {
        return std::nullopt;
    }
    const Coming come = std::move(*coming_);
    coming_.reset();
    return Revision{{come.level, come.defs, restated(now.options, *now.defs, *come.defs), mod_names(book_.folders())},
                    come.has_new_look};
}

std::optional<double> ConfigReloader::progress() const {
    return coming_ ? std::optional(coming_->baking->progress()) : std::nullopt;
}

} // namespace kheper
